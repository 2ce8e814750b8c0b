format: 1
language: zh
music: 20
sound: 30
text-size: 120
speed: 70
full-screen: true
reduced-motion: true
high-contrast: true
ghost: false
time-limit: false
controls:
  right: [Right, D, Pad Right]
  down: [Down, S, Pad Down]
  left: [Left, A, Pad Left]
  up: [Up, W, Pad Up]
  jump: [K, "", Pad RT]
  fire: [X, Left Shift, Pad X]
  rewind: [Backspace, "", Pad LB]
  retry: [R, "", Pad Back]
  map: [M, Tab, Pad Y]
  way: [H, "", Pad RS]
  view: [V, "", Pad RB]
  pause: [Escape, P, Pad Start]
