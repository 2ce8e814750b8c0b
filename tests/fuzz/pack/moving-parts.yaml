levels:
  - view: side
    map: |
      1.?.l[.|:G
      M.T.s].|1.
      #%%__#####
    objects:
      - {at: [1, 0], kind: lift, to: [3, 1], width: 2, seconds: 1.5}
      - {at: [2, 0], kind: grain-box, holds: fire-flower}
