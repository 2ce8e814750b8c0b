format: 2
packs:
  - id: granary-friends
    friends:
      - {by: 小明, level: b765664c457cc65d, ticks: 1747, moves: 0, recording: R120 RJ32 R44 RJ28 -12 R4 RJ32 R72 RJ32 R28 RJ20 URJ40 R52 RJ32 R56 RJ36 -36 RJ36 R56 RJ32 R32 RJ32 R32 RJ20 URJ40 R56 DR36 R36 RJ32 R8 -72 J4 RJ28 R100 RJ16 L4 LJ16 R4 RJ28 R80 RJ28 -12 RJ32 R4 -12 RJ24 R4 -12 RJ28 R12 RJ20 URJ40 R43}
  - id: heirloom
    records:
      - {level: "02ecfe1c37cba1f5", score: 36, ticks: 606, all-grain: false, format: 2, moves: 42, recording: L22 U22 L22 U44 R30 D20 R60 D22 U66 R22 U30 L124 D56 R20 D10 R16 D20}
      - {level: "19bc2ba4dd17883c", score: 157, ticks: 2252, all-grain: false, format: 2, moves: 87, recording: U58 L28 D16 U10 D10 R52 J24 L52 D22 L42 U38 R74 U28 L22 R40 D40 R28 D16 L10 D10 L16 D10 L10 U50 R16 U28 D40 R22 D28 L84 U46 L16 R80 D22 L22 U22 J12 D46 J12 L22 D10 L10 U96 L28 R40 D40 R22 D28 L22 R28 L84 U46 L16 D10 R70 D22 R20 U38 L74 U28 L34 R40 D40 R22 D28 L22 D10 L10 U90}
      - {level: "4ed51b512e967746", score: 23, ticks: 510, all-grain: false, format: 2, moves: 51, recording: U10 R20 D20 R20 U20 R20 D10 L10 U10 L10 D10 R10 D10 L30 U20 L20 U10 L10 D10 L10 D10 R10 D10 R40 L10 U20 L20 D10 U10 R20 U10 D10 U40}
      - {level: "7692d3607c617b99", score: 105, ticks: 260, all-grain: false, format: 2, moves: 26, recording: R10 U30 R20 D10 R10 U10 R20 D10 L10 R20 D20 L30 U60}
      - {level: "85f11a42c9b60db8", score: 219, ticks: 1248, all-grain: false, format: 2, recording: LR4 R76 -148 R36 -116 RJ32 R20 RJ4 R48 RJ32 R64 RJ16 R72 J4 LJ28 L76 -116 RJ36 R184 RJ32 R104}
      - {level: "87f044c01db0405d", score: 195, ticks: 848, all-grain: true, format: 2, moves: 82, recording: R40 -10 R10 -10 L10 U60 D60 R40 D10 U10 F1 U10 D10 R10 F1 L10 R30 U10 F1 D10 L20 R20 F1 D60 U60 R40 F1 D10 U10 R10 F1 L10 R30 D10 F1 U10 L20 R20 U20 F1 U40 D60 R40}
      - {level: b765664c457cc65d, score: 441, ticks: 1747, all-grain: false, format: 2, recording: R120 RJ32 R44 RJ28 -12 R4 RJ32 R72 RJ32 R28 RJ20 URJ40 R52 RJ32 R56 RJ36 -36 RJ36 R56 RJ32 R32 RJ32 R32 RJ20 URJ40 R56 DR36 R36 RJ32 R8 -72 J4 RJ28 R100 RJ16 L4 LJ16 R4 RJ28 R80 RJ28 -12 RJ32 R4 -12 RJ24 R4 -12 RJ28 R12 RJ20 URJ40 R43}
      - {level: c343291395cade59, score: 40, ticks: 240, all-grain: false, format: 2, moves: 24, recording: L10 U10 L20 D10 L20 U10 R10 D10 R20 U10 R20 D10 L40 R10 U30}
    won-ids:
      - fish-supper
      - over-the-roofs
      - the-frozen-falls
      - the-last-sacks
      - the-mouse-hole
      - the-weighing-room
      - toms-own-gate
      - weighing-day
    scenes-seen:
      - toms-own-gate
