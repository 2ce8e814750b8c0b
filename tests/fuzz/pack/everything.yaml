# A comment
format: 1
id: seed
name: {en: "One, two", zh: 一}
extra: [1, {a: b}]
levels:
  - id: a   # another
    time: 1:30
    par: 2.5
    night: yes
    map: |
      #####
      #M*G#
      #####
    proof: R20

  - {name: 'It''s', generate: {size: 9x7, loops: 0.1, seed: 7, slack: 3, algorithm: prim}}
  - hint: >
      folded
      words
    map: "MG"
