format: 1
language: zh
music: 50
sound: 80
text-size: 100
speed: 100
full-screen: false
reduced-motion: false
high-contrast: false
ghost: true
time-limit: true
name: 小红
site: "https://example.org/granary/"
controls:
  right: [Right, D, Pad Right]
  down: [Down, S, Pad Down]
  left: [Left, A, Pad Left]
  up: [Up, W, Pad Up]
  jump: [Space, Z, Pad A]
  fire: [X, Left Shift, Pad X]
  rewind: [Backspace, "", Pad LB]
  retry: [R, "", Pad Back]
  map: [M, Tab, Pad Y]
  way: [H, "", Pad RS]
  view: [V, "", Pad RB]
  pause: [Escape, P, Pad Start]
