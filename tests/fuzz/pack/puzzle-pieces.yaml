format: 2
levels:
  - time: none
    par-moves: 9
    theme: winter
    need: {sacks: 1, grain: 1}
    map: |
      MS_pPqQrRl[]
      w%:bT*C^~..G
    objects: [{at: [10, 1], kind: decor, look: haystack}]
    runs: [{by: Ann, recording: R20 -5 D10}]
  - {time: none, goal: plates, map: .MSp}
