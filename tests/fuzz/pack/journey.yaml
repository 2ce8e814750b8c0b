format: 2
levels:
  - id: a
    time: none
    need: {sacks: 1, grain: 1}
    map: |
      M.S*pPl[]w%_:b.T
      qQrR1.1~^CxX+.G.
    objects:
      - {at: [1, 0], kind: sign, text: Hi}
      - {at: [3, 0], kind: decor, look: pond}
    runs:
      - {by: Ann, recording: R20}
  - {id: b, goal: plates, map: MSp}
journey:
  open: 2
  stones:
    - {level: a, at: [200, 400], boss: true, scene: {title: A, panels: [{picture: frost, text: Brr}]}}
    - {level: b, from: a, medals: 2, via: [[300, 200]]}
  scenery: [{look: mill, at: [500, 300]}, {look: river, through: [[0, 0], [90, 720]]}]
