# Everything that the game says. A key is SECTION.NAME, and {word} is filled in.
# NAME-one is used instead of NAME where {count} is 1.
number:
  thousands: ","

key:
  enter: Enter
  esc: Esc
  arrows: Arrows
  select: Select
  full-screen: Full screen
  space: Space
  tab: Tab
  shift: Shift
  digits: 1 to 9
  shift-arrows: Shift+Arrows
  ctrl-arrows: Ctrl+Arrows
  ctrl-drag: Ctrl+Drag
  click: Click
  right-click: Right click
  wheel: Wheel
  escape: Esc
  return: Enter
  left: ←
  right: →
  up: ↑
  down: ↓
  backspace: Backspace
  left-shift: Left Shift
  right-shift: Right Shift

dialog:
  ok: OK
  cancel: Cancel
  back: Back
  problem: That didn't work
  no-clipboard: The browser keeps the game from the clipboard. Allow it for this page, paste with Ctrl+V, or use a file.
  no-memory: There is not enough memory for that. What was saved is safe.

title:
  name: Granary
  motto: Home before the sun goes down
  play: Play
  continue: "Continue: level {number}"
  levels: Farm map
  classic: Classic
  quick: Quick maze
  quit: Quit
  quit-question: Leave the game?
  editor: Level editor
  packs: Level packs
  other-language: 中文

levels:
  won: "{won} of {all} levels won"
  page: Page {number} of {all}
  best: "{score} · {seconds} s"
  assisted: Won with help
  locked: Locked
  locked-text: Win or skip level {number} to go on.
  needs-medals: Earn {count} more medals to open this path.
  needs-medals-one: Earn one more medal to open this path.
  best-moves: "{score} · {count} moves"
  best-moves-one: "{score} · 1 move"
  skipped: Skipped
  not-won: Not won yet
  changed: Won before it changed

farm:
  harvest: Harvest
  best: Best {seconds} s
  best-moves: Best {moves}
  list: List
  story: Story
  medal-finish: Finish
  medal-grain: Grain
  medal-par: Par
  path-opened: A side path has opened on the map.
  ending: Ending

story:
  go-on: Go on
  skip: Skip
  credits: Credits

daily:
  title: Daily run
  making: Making today's levels…
  help: Everyone gets the same five levels today. Win them all to keep your streak.
  done: You have won all five. Five new levels come tomorrow.
  maze: The maze
  cats: The cats
  first: First puzzle
  second: Second puzzle
  third: Third puzzle
  moves: "{count} moves, par {par}"
  seconds: "{seconds} s"
  streak: "{count} days in a row"
  streak-one: 1 day in a row
  no-streak: No streak yet
  result: "Granary daily run {day}: {won}/{all}"
  copy: Copy result
  copied: Your result is copied. Paste it into a chat.
  without-help: Wins with undo or help are not sent as runs.

journey:
  not-fields: "this part of the journey is left out, since it has no fields; give each as a name, a colon and a value"
  not-a-list: "`{field}` is left out, since it is not a list; put its items in [ ] or start each with a dash"
  lacks: "this part of the journey is left out, since it has no `{field}`; add one"
  too-many: "`{field}` has more than {limit} items, and the rest are left out; remove some"
  no-such-level: "the journey names the level '{id}', which the pack doesn't have; give a level's id"
  from-later: "a side path can only leave from an earlier level; move this level down the list"
  short-line: "a line needs two places or more; add one"
  off-the-map: "this place is off the map; keep x from 0 to {width} and y from 0 to {height}"

recipe:
  size: Size
  algorithm: Generator
  loops: Loops
  percent: "{percent}%"
  seed: Seed
  random: random
  smaller: A smaller maze of the same kind

algorithm:
  backtracker: Backtracker
  backtracker-help: Digs depth-first and backs up at dead ends. Long, winding corridors.
  prim: Prim
  prim-help: Grows outwards from one room. Many short dead ends.
  kruskal: Kruskal
  kruskal-help: Opens random walls between parts that aren't joined yet. An even tangle.
  wilson: Wilson
  wilson-help: Joins random walks with their loops erased. Every maze is equally likely.
  division: Division
  division-help: Splits each room with a wall that has one gap. Long, straight walls.

hud:
  used: Used
  statistics: "{frame} ms a frame, {work} ms work, {sprites} sprites"
  par: Par {par}
  moves: Moves
  moves-and-par: Moves · par {par}
  count: 'Moves: {moves}'
  count-of-par: 'Moves: {moves}/{par}'

play:
  to-map: To the map
  map: Map
  level: Level {number}
  dealt: "{size}, seed {seed}"
  details: Details
  maze-details: "Size {size}, generator {algorithm}, loops {percent}%, seed {seed}. To play it again, enter these under Quick maze, More."
  puzzle-details: "This puzzle was made at size {size}, for {least} to {most} moves, from seed {seed}."
  watching: Replay
  no-map: It is too dark for a map.
  assisted: With help
  run: Run
  pause: Pause
  paused: Paused
  resume: Resume
  retry: Retry
  watch-again: Watch again
  another: New maze
  give-up: Give up
  next: Next level
  finish: Finish
  leave: Leave
  edit: Edit this level
  to-editor: Back to the editor
  testing: Playtest
  routes: Routes
  turn: Turn
  from-above: From above
  skip: Skip level
  watch: Watch
  watch-own: Your run
  watch-solver: The solver's run
  undo: Undo
  wait: Wait
  drop: Drop bait
  rewound: With undo
  move: Move
  scamper: Scamper up timber
  burrow: Enter a burrow

result:
  won: You made it!
  replay-won: Home!
  timeout: Time's up
  timeout-text: The sun went down before the mouse got home. The clock waits for your first key, so plan the way first.
  unfinished: The end
  unfinished-text: The recording stops before the mouse reaches the granary.
  your-way: "Your way: {count} steps"
  your-way-one: "Your way: 1 step"
  shortest: "Shortest: {count} steps"
  shortest-one: "Shortest: 1 step"
  speed: Speed bonus for {seconds} s
  time-left: "{seconds} s left, 1 point each"
  grain: "Grain picked up: {taken} of {all}"
  score: Score
  assisted: Won with help, so no record is set.
  running-total: "Running total: {total}"
  new-best: A new best! The old one was {score}.
  new-fastest: Your fastest yet! It was {seconds} s.
  best: "Your best: {score} points, {seconds} s"
  caught: Caught!
  caught-text: Watch how the danger moves, then pick your moment. Rewind takes back the last second or two.
  snapped: Snap!
  snapped-text: A trap snaps every two seconds. Cross just after it opens. Rewind takes back the last second or two.
  spiked: Ouch!
  spiked-text: Spikes always hurt, so jump over them. Rewind takes back the last second or two.
  fell: Oops!
  fell-text: The mouse fell into a pit. Take a run-up, and hold Jump to go further. Rewind takes back the fall.
  hurt: Bumped!
  hurt-text: Land on turtles and ghosts from above, and jump over a sliding shell. Rewind takes back the bump.
  creatures: "Creatures beaten: {count}"
  all-grain: Grain, +{bonus} for taking all
  sacks: "Sacks brought home: {count}"
  rewound: Won with undo or rewind, so no record or par is set.
  your-moves: 'Your moves: {count}'
  fewest-moves: 'Fewest: {count}'
  caught-by-tom-text: Old Tom goes sideways first, so a wall can hold him. Undo takes back one move.

closing:
  title: Home at last
  total: Total score
  best-run: "Your best run: {total}"
  done: Done
  standing: "{won} of {all} levels, {medals} of {offered} medals"

tile:
  road: Road
  road-help: Open ground in a maze, and air from the side.
  wall: Wall
  wall-help: Blocks the way. Joins up with its neighbours.
  mouse: Mouse
  mouse-help: Where the player starts. A level has exactly one.
  granary: Granary
  granary-help: The goal. Drawn large when it has road all round.
  grain: Grain
  grain-help: Scores, and earns a medal. Good for luring players off the way.
  mud: Mud
  mud-help: Halves the speed of mouse and cat.
  rising: Slope up
  rising-help: Rises to the right. Put wall under it.
  falling: Slope down
  falling-help: Falls to the right. Put wall under it.
  plank: Plank
  plank-help: Solid from above only. Down drops through it.
  ladder: Ladder
  ladder-help: Climbed with Up and Down. Its top can be stood on.
  checkpoint: Checkpoint
  checkpoint-help: A caught mouse comes back here while the clock runs on.
  clock: Clock
  clock-help: Ten seconds more.
  mushroom: Mushroom
  mushroom-help: The mouse grows, breaks crates and survives a hit.
  fire-flower: Fire flower
  fire-flower-help: The mouse grows, and throws embers that beat creatures.
  grain-box: Grain box
  grain-box-help: Gives a grain, or a power-up, when bumped from below.
  crate: Crate
  crate-help: Broken by a big mouse or a sliding shell.
  key: Key
  key-help: Opens every door with the same shape.
  door: Door
  door-help: Shut until the mouse has the key with its shape. Stops cats.
  trap: Trap
  trap-help: In a maze, a mousetrap that snaps every two seconds. From the side, spikes.
  cat: Cat
  cat-help: Walks to and fro, and chases what it sees ahead. Give the mouse alcoves.
  turtle: Turtle
  turtle-help: Turns at walls. A stomp leaves a shell to kick.
  ghost: Ghost
  ghost-help: Drifts after the mouse. A stomp or an ember beats it.
  burrow: Burrow
  burrow-help: Leads to the other one with its number. Place exactly two.
  sign: Sign
  sign-help: Shows your words when the mouse comes up to it.
  tom: Old Tom
  tom-help: Takes two steps at the mouse after each move, sideways first.
  bait: Bait
  bait-help: Carry it and drop it. A cat that sees it goes to eat.
  ice: Ice
  ice-help: The mouse and sacks slide on until something stops them.
  ditch: Ditch
  ditch-help: No one can cross until a sack fills it.
  board: Rotten board
  board-help: Becomes a ditch once the mouse has left it.
  false-wall: False wall
  false-wall-help: Road that looks like wall until the mouse enters.
  sack: Sack
  sack-help: Push it onto plates, into ditches or home.
  lever: Lever
  lever-help: Swaps all hurdles when the mouse arrives on it.
  hurdle: Shut hurdle
  hurdle-help: Starts shut. A lever opens it.
  open-hurdle: Open hurdle
  open-hurdle-help: Starts open. A lever shuts it.
  plate: Plate
  plate-help: While all of its shape are pressed, their gates are open.
  gate: Gate
  gate-help: Open while every plate of its shape is pressed.
  spring: Spring
  spring-help: Throws the mouse up three tiles, or six with Jump held.
  timber: Rough timber
  timber-help: A wall that the mouse can cling to, scamper up and leap off.
  lift: Lift
  lift-help: Goes to and fro, and carries the mouse and creatures.
  decor: Scenery
  decor-help: Only for looks, and changes nothing in play. In a maze, put it on walls.
  tom-side-help: Wakes when the mouse has passed, and chases it. Smashes crates and boards.
  ice-side-help: A slippery block. It is slow to start and to stop on.
  board-side-help: Gives way half a second after a landing, and comes back.
  false-wall-side-help: Fades when entered. It also hides a small room behind it.
  lever-side-help: Swaps all hurdles when the mouse, a shell or an ember comes.
  burrow-side-help: Down leads to the other one with its number. Place exactly two.

tile-group:
  ground: Ground
  ends: Start, goal and signs
  pickups: Pick-ups and boxes
  locks: Keys and doors
  dangers: Dangers
  burrows: Burrows
  pieces: Sacks and switches
  parts: Moving parts

view:
  maze: Maze
  side: Side

theme:
  hedge: Hedge
  wheat: Wheat
  barn: Barn
  cellar: Cellar
  mill: Mill
  winter: Winter

decor:
  oak: Oak
  apple-tree: Apple tree
  maple: Maple
  pine: Pine
  shrub: Shrub
  flowers: Flowers
  sunflowers: Sunflowers
  rocks: Rocks
  pumpkins: Pumpkins
  haystack: Haystack
  sheaf: Sheaf
  scarecrow: Scarecrow
  fence: Fence
  well: Well
  cart: Cart
  barrel: Barrel
  hens: Hens
  sheep: Sheep
  snowman: Snowman
  lantern-post: Lantern post
  pond: Pond
  cottage: Cottage
  windmill: Windmill

setting:
  name: Name
  hint: Hint
  chapter: Chapter
  view: View
  theme: Theme
  light: Light
  day: Day
  night: Night
  size: Size
  time: Time
  author: Author
  description: Description
  id: Id
  id-default: the file's name

edge:
  left: Left
  right: Right
  top: Top
  bottom: Bottom

editor:
  select: Select
  pencil: Draw
  line: Line
  box: Box
  fill: Fill
  eraser: Erase
  picker: Pick
  tiles: Tiles
  next-tile: Next tile
  previous-tile: Previous tile
  choose-tile: Choose a tile
  move-cursor: Move the cursor
  toggle-wall: Wall or road
  use-tool: Use the tool
  hollow: Hollow box
  to-panels: Go to the panels
  undo: Undo
  redo: Redo
  select-all: Select all
  copy: Copy
  cut: Cut
  paste: Paste
  put-down: Put down
  nothing-to-paste: The clipboard holds no tiles. Select some and copy them first.
  clear: Clear
  flip-across: Mirror
  flip-down: Flip
  flipped-all: Flipped the whole level. Ctrl+Z undoes it.
  zoom: Zoom
  zoom-in: Zoom in
  zoom-out: Zoom out
  fit: Whole map
  pan: Pan
  place: "x {x}   y {y}    {zoom}%"
  way: Show the way
  reach: Shade unreachable
  generate: Generate a maze
  resize: Resize
  resize-help: You can also drag the handle on any edge of the map.
  bad-size: A map needs at least two tiles, and at most {limit} a side.
  rename: Name the level
  suggest: Suggest
  suggested: Suggest {time}
  test: Test
  test-here: Test from here
  no-start-here: The mouse can't start there. Put the cursor on open ground.
  pack: Pack
  levels: Levels
  level-of: Level {number} of {all}
  previous-level: Previous level
  next-level: Next level
  add-level: Add
  duplicate: Duplicate
  move-up: Up
  move-down: Down
  delete-level: Delete
  new: New pack
  open: Open
  save: Save
  save-as: Save as
  keys: Keys
  leave: Leave
  not-saved: New pack
  edited: "{file} (edited)"
  saved: Saved {file}.
  save-failed: "Not saved: {cause}. The file is as it was and your edits are still here."
  backed-up: Saved, with a backup
  changed-outside: The file has changed
  changed-outside-text: Another program has written {file} since it was opened here.
  overwrite: Overwrite it
  unsaved: Save your changes?
  unsaved-text: This pack has changes that are not saved.
  discard: Discard the changes
  no-recovery: "No recovery copy is being kept: {cause}"
  mazes-only: The generators make mazes. Set the level's view to Maze first.
  saving: Saving…
  proving: Saved. Adding the proofs…
  skip-proofs: Don't wait
  properties: Properties
  no-properties: Put the cursor on a sign, a lift, a box or a creature to set its properties.
  raised: That piece needs format {format}, so the pack now has it, with its scoring. Ctrl+Z undoes both.
  save-copy: Save as a new pack
  downloaded: Downloaded {file}.
  level: Level
  texts: Hint and texts
  medals: Goal and medals
  study: What the solver sees
  rotate: Rotate
  overhang: It doesn't fit
  overhang-text: These tiles reach past the edge of the level.
  grow: Grow the level
  clip: Cut them off
  added: Added {count} levels to this pack. Ctrl+Z undoes it.
  added-one: Added a level to this pack. Ctrl+Z undoes it.
  reload: Reload, and lose my edits
  reloaded: The file was changed outside, so it was read again.
  lost-grain-proof: "A stored run no longer takes all the grain, and no other was found. Levels: {levels}."
  recent: Recent packs
  recent-file: "{file}"
  no-recent: The packs that you open or save will be listed here.

pointer:
  draw: 1 of 3. Choose a tile, and draw on the map. The bar below says whether it can be won.
  test: 2 of 3. Press Test to play your level.
  share: 3 of 3. Press Share to send your level to a friend.
  close: No more pointers

picture:
  title: A maze from a picture
  threshold: Threshold
  walls: Walls are
  dark: Dark
  light: Light
  found: It has {size} tiles. If walls are missing or too many, change the threshold.
  import: Import
  no-grid: no square grid was found in the picture; crop it to the maze, or try another threshold
  unreadable: this picture can't be read; save it as PNG or JPEG
  cut-off: the goal is cut off from the start; check the walls, or try another threshold

tiled:
  damaged: "this Tiled map can't be read ({cause}); save it again from Tiled"
  wrong-data: the tiles of this Tiled map don't match its sizes; save it again from Tiled
  compression: the layers are packed with {name}; in Tiled's map properties, choose CSV or zlib as the tile layer format
  not-square: only orthogonal Tiled maps can be read; change the orientation in the map's properties
  no-tileset: the tileset {file} is not beside the map; put it there, or embed it in the map in Tiled
  both-views: the map is seen from the side, but {kind} belongs to mazes; remove it, or the tiles of side levels
  unclassed-walls: no tile has the class "wall", so those without a class are taken for walls
  left-out: tiles and objects that are outside the map, or whose class is no Granary tile's name, are left out

texts:
  of-level: The level's texts
  of-pack: The pack's texts
  en: English
  zh: Chinese

medals:
  goal: Goal
  granary: Reach the granary
  plates: Cover the plates
  limit: Limited
  no-limit: No limit
  need-sacks: Sacks needed
  need-grain: Grain needed
  par-seconds: Par in seconds
  par-moves: Par in moves
  no-par: None
  suggest: Suggest
  use-mine: Use mine
  par-unset: Without a par, the level has no medal for speed. After a won playtest you can use your own result.
  par-met: A known win meets the par.
  par-unmet: No known win meets the par. Raise it, or meet it yourself in a playtest.

study:
  play: Play
  move: Move {number} / {all}
  tick: Tick {number} / {all}
  win: The solver wins in {seconds} s
  unknown: The solver found no win in the time that it had.
  furthest: The solver found no win. This is its furthest attempt, and no attempt came to the shaded tiles.
  longer: Search longer
  lost: A sack on a cross is lost.
  spare: It can be won without a piece that has a question mark.
  none-spare: No piece was found that a win can do without.
  trying: Trying changes that would make it harder…
  harder: Make it harder. Swap wall and road at a letter, for so many moves.
  no-harder: No change of one tile was found that makes it harder.

check:
  searching: Checking…
  winnable: Winnable in {count} steps, {spare} seconds to spare
  winnable-one: Winnable in 1 step, {spare} seconds to spare
  unwinnable: "Not winnable: {reason}"
  unknown: "Not known: {reason}"
  winnable-side: Winnable in {seconds} s, {spare} seconds to spare
  prove-it: Not known. The solver found no win, but yours counts, so press F5 and play it.
  winnable-untimed: Winnable in {count} steps, with no time limit
  winnable-untimed-one: Winnable in 1 step, with no time limit
  winnable-side-untimed: Winnable in {seconds} s, with no time limit
  winnable-moves: Winnable in {count} moves, and no fewer
  winnable-some-moves: Winnable in {count} moves, perhaps fewer
  all-grain: One run can take all the grain.
  grain-out-of-reach: Winnable, but the grain at {x},{y} can't be reached
  grain-missed: Winnable, but no run was found that also takes the grain at {x},{y}
  no-grain-run: Winnable, but no run was found that takes all the grain

recovery:
  title: Unsaved work was found
  text: The editor closed before your changes to {file} were saved.
  new-pack: The editor closed before your new pack was saved.
  recover: Recover it
  later: Ask me next time

browser:
  name: File name
  up: Folder above
  packs: My packs
  home: Home
  empty: Nothing here yet
  exists: Replace the file?
  exists-text: "{file} already exists."
  replace: Replace it

solver:
  gave-up: the search ran out of time
  walled-off: walls cut the mouse off from every granary
  too-slow: the way takes a time of at least {needed} s and the level gives {time} s
  locked-out: walls, or doors whose keys can't be fetched, cut the mouse off from every granary
  clocks-too-far: time runs out on every way, whichever clocks are fetched
  found-none: none of the moves that the search tries wins; a recording of your own can still prove it
  proof-too-long: the stored proof is too long to replay in the time allowed
  always-caught: every way past the cats and traps was tried, tick by tick, and none gets home in time
  dead-end: no jump gets the mouse further than {x},{y}
  few-sacks: the goal needs {needed} sacks, and the level has {has}
  little-grain: the granary needs {needed} grains, and the level has {has}
  every-move: every move was tried from {count} positions, and none wins
  moves-too-slow: it can be won in {count} moves, but not in the time given

problem:
  error: error
  warning: warning

file:
  cannot-read: "can't read {file}: {cause}"
  cannot-write: "can't write {file}: {cause}"
  too-large: "{file} is larger than the limit of {limit} MiB; split it into smaller files"
  not-utf8: this is not UTF-8 text (it may be GBK or another older encoding); save the file as UTF-8
  changed: "{file} was changed by another program meanwhile, so it is left as it is; try again"
  backed-up: Some comments could not be kept. The original is saved as {file}.
  bad-name: 'Windows doesn''t allow the name {file}; avoid < > : " | ? *, a dot at the end, and names such as CON or NUL'
  in-use: can't write {file}, since another program has it open; close it there and try again

progress:
  newer: "{file} was made by a newer Granary. It is left as it is, and new wins are not saved."
  damaged: "Your progress file was damaged. Records kept: {kept}. Entries that could not be read: {lost}. The file as it was is {file}."

yaml:
  too-many-values: the file has more than the limit of {limit} YAML values; split the pack, and write maps as rows of text
  alias: YAML aliases and anchors (* and &) are not allowed; write the value out, or put text that starts with one in quotes
  tag: a value that starts with ! is a YAML tag, which is not allowed; put the text in quotes
  unclosed-quote: this quote is never closed; add the closing quote on the same line
  second-document: a second YAML document starts here; keep one pack in a file, and remove the --- line
  too-deep: lists or maps are nested too deeply; a pack needs only a list of levels
  syntax: this is not valid YAML ({cause}); check the indentation and punctuation here and on the line above
  code-fence: this code fence does not hold exactly one pack; keep one pack, and delete the ``` lines
  tab: this line is indented with a tab, which YAML doesn't allow; indent with spaces
  wide-colon: 'this is a full-width colon (：); type ": " with an ASCII colon and a space'
  needs-quotes: YAML takes part of this text for structure; put the whole text in quotes
  odd-space: this is a no-break or full-width space, which YAML takes for a letter; type a plain space
  half-surrogate: this text has half of a \u pair, which is no character; remove it
  unclosed-bracket: this bracket is never closed; close it, or put the text in quotes
  no-colon: 'a field is written as "name: value"; put a colon and a space after its name'

pack:
  not-a-pack: 'this is not a level pack; a pack starts with a field such as "levels:", and "granary import" reads plain grids'
  format-zero: 'there is no format 0; write "format: 1"'
  newer: this pack (format {format}) was made by a newer Granary; update the game to open it
  no-levels: 'the pack has no levels; add "levels:" with a list of levels, each starting with "- "'
  not-a-level: 'this is not a level; a level has fields, such as "- map: |" with its rows below'
  too-many-levels: the pack has more than the limit of {limit} levels; split it
  too-many-tiles: the pack has more than the limit of {limit} tiles; split it
  too-large: the pack would be larger than the limit of {limit} MiB; split it
  reads-back-differently: the pack would not read back as it is, so it was not written
  raise-format: '"{part}" needs format {format}, and this pack says format {given}; raise it to "format: {format}", which also changes how the pack is scored'

field:
  unknown: unknown field "{field}" is ignored; did you mean "{nearest}"?
  bad-name: a field's name must be a plain word; check the colons and brackets here
  twice: the field "{field}" is given twice; remove one, or start a new level with "- "
  not-single: '"{field}" takes one value, not a list or a map; remove the brackets'
  cut-by-comment: "YAML takes the rest of this line from # on as a comment; put the text in quotes to keep it"
  no-words: this language has no text; put text that holds a comma in quotes
  own-objects: '"objects" holds no objects, so it is ignored; write each as {at: [1, 2], kind: sign}, or give this field another name'
  own-field: '`{field}` has a meaning from format 2 on, and this is not it, so it is ignored'

level:
  no-mouse: the level has no mouse; put one M on the map
  no-granary: the level has no granary; put a G on the map
  id-digits: the id "{id}" is all digits, so it would read as a position; add a letter
  id-twice: another level already has the id "{id}"; give each level its own
  no-map: 'the level has neither "map" nor "generate"; add "map: |" with its rows below'
  map-and-generate: the level has both "map" and "generate"; remove one
  no-size: '"generate" needs a size; write "generate: {size: 21x15}"'
  slack-and-time: '"slack" is ignored where the level has a "time"; remove one'
  proof-without-seed: a maze without a seed is new at each play, so this proof is ignored; add a seed or remove the proof
  proof-fails: this proof doesn't win the level; "granary check --write-proofs" stores one that does
  grain-proof-fails: this grain-proof doesn't win with all the grain; record a new one or remove it
  generated-side: '"generate" makes mazes only; give a side level a "map"'
  odd-burrow: there are {count} of burrow {digit}; put exactly two of it on the map
  odd-burrow-one: burrow {digit} has no other end; put a second {digit} on the map
  too-many-creatures: the level has more than the limit of {limit} creatures; remove some
  no-grain-proof: no win with all the grain was found; raise --budget, or record one and store it as grain-proof
  grain-left: no win was found that takes the grain at ({x}, {y}), counted from 0; move it, raise --budget, or record a win as grain-proof
  grain-proof-too-long: this grain-proof is too long to replay in the time allowed; raise --budget
  par-out-of-reach: no run can meet this par, since every win takes at least {least} s; raise it
  grain-out-of-reach: no run can take the grain at ({x}, {y}); open a way to it, or remove it
  need-shape: '`need` lists counts, as in {sacks: 1, grain: 3}'
  goal-from-side: '`need` and `goal: plates` are only for mazes'
  plates-and-granary: a level that is won on its plates has no granary and no `need`
  no-plate: the goal is the plates, and the map has none
  second-tom: a level has room for only one Old Tom
  gate-without-plate: the gate {gate} has no plate {plate} to open it
  par-moves-out-of-reach: 'no one can meet this par: the shortest win has {least} moves'
  par-moves-unused: only a maze with sacks, switches, ice or Old Tom counts moves; give this level a `par` in seconds
  run-shape: a run is left out, since it has no recording; list each with `by` and `recording`
  too-many-runs: a level has at most {limit} runs, and the rest are left out; remove some
  runs-fail: some runs don't win this level and will be left out ({names}); remove them

map:
  needs-bar: 'without "|", YAML joins the map''s rows or drops them as comments; write "map: |" with the rows indented below it'
  misindented: this row is not indented like the others, so YAML leaves it out of the map; indent every row alike, further than "map"
  empty: 'the map has no rows; write them below "map: |", indented further than "map"'
  too-large: the map is larger than the limit of {limit} tiles a side; make it smaller
  starts-with-space: this row starts with a space, which YAML takes for indentation; indent every row alike, and write road as "."
  second-mouse: this is a second mouse; keep exactly one M on the map
  uneven: this row has {count} tiles and the others have {width}; make all rows the same length, with "." for road at the end
  uneven-one: this row has 1 tile and the others have {width}; make all rows the same length, with "." for road at the end
  tab: there is a tab in this row; write one character for each tile, with "." for road
  unknown-tile: unknown tile "{tile}"; use one of {tiles}

value:
  choice: '"{value}" is not a choice here; use one of {choices}'
  time: '"{value}" is not a time; give whole seconds from 1 to {limit}, such as 90 or 1:30, or none for no limit'
  par: '"{value}" is not a par time; give seconds above 0 and up to {limit}, such as 2.5'
  budget: '"{value}" is not a budget; give seconds above 0 and up to {limit}, such as 10'
  loops: '"{value}" is not a share of walls; give a number from 0 to 1, such as 0.1'
  slack: '"{value}" is not a slack; give a number above 0 and up to {limit}, such as 3'
  whole-number: '"{value}" is not a whole number from 0 up; give digits only, such as 7'
  flag: '"{value}" is neither true nor false; write one of those'
  size: '"{value}" is not a size; give width x height, each from {least} to {limit}, such as 21x15'
  cell: '"{value}" is not a place; give X,Y from 0,0 at the top left, such as 1,3'
  width: '"{value}" is not a width; give a whole number of tiles from 1 to {limit}, such as 3'
  lift-seconds: '"{value}" is not a time for one way; give seconds above 0 and up to {limit}, such as 2.5'
  list: '"{value}" is not a number of routes; give a whole number from 1, or all'
  count: '"{value}" is too many; the most is {limit}'

recording:
  bad-seed: '"{word}" is not a seed; a recording may start with one, such as seed=7'
  bad-keys: '"{word}" is not part of a recording; write keys from U D L R J F, or - for none, and then ticks, such as R16'
  bad-ticks: '"{word}" has no usable number of ticks; write a whole number from 1 after the keys, such as R16'

cli:
  usage: '{cause}; see "{command} --help"'
  command-first: the command comes before its files; write "granary {command}" first
  unknown-command: '"{word}" is neither a command nor a file; see "granary --help"'
  no-display: there is no display to open a window on; start Granary from a desktop, or try a command that needs none, such as "granary check {pack}"
  no-player-folder: "there is no folder for your progress and packs ({cause}); set HOME or XDG_DATA_HOME to one that you can write to"
  out-of-memory: there is not enough memory for this
  cannot-print: can't write to the standard output
  no-such-level: '{file} has no level "{level}"; give a level''s id, or a position from 1 to {count}'
  exists: "{file} already exists; choose another name, or add --force to replace it"
  record-over-pack: "{file} is the pack itself; record to another file"
  level: "{file}: level {number}"
  named-level: "{file}: level {number} ({name})"
  winnable: winnable in {used} s of {time} s
  unwinnable: "not winnable: {reason}"
  unknown: "not known: {reason}"
  unplayable: can't be played
  way: "shortest way, {count} steps: {route}"
  way-one: "shortest way, 1 step: {route}"
  recording: "recording: {recording}"
  proofs-written: Proofs written to {file}.
  replay-won: won in {used} s ({ticks} ticks) at {x},{y}; score {score}
  replay-timeout: timeout after {used} s ({ticks} ticks) at {x},{y}
  replay-unfinished: unfinished after {used} s ({ticks} ticks) at {x},{y}
  generated-name: Maze {size}, seed {seed}
  no-way-drawn: "The picture has no route: {reason}."
  not-counted: "the count is not finished: it needs a larger --budget, or is out of reach"
  route: "  {number}. {count} steps: {route}"
  route-one: "  {number}. 1 step: {route}"
  listed: "{count} routes listed"
  listed-one: 1 route listed
  listed-some: "{count} routes listed before time or memory ran out; there may be more"
  side-has-no-routes: a side level has no routes
  replay-caught: caught after {used} s ({ticks} ticks) at {x},{y}
  winnable-untimed: winnable in {used} s, with no time limit
  replay-too-long: the replay was not finished in time; raise --budget
  output-is-input: "{file} is read by this command, and would be lost; give the output another name"
  not-png: the picture is a PNG, which {file} does not look like; end the name with .png
  mark-side: only a maze has answers to mark; for a side level, use replay
  steps-range: '"{value}" is no range of moves; write it as 30-40'
  level-count: the count must be from 1 to {limit}
  pieces-and-maze: "--algorithm, --loops and --start are for plain mazes, and have no meaning with --pieces"
  puzzle-name: Puzzle {size}, seed {seed}
  none-generated: found {found} of {wanted} levels in the time allowed, and wrote nothing; try other --steps, another --size or a larger --budget
  fewest-moves: 'the fewest moves, {count}: {route}'
  moves: '{count} moves, perhaps not the fewest: {route}'
  required: "{name} is required"
  unexpected: "these arguments were not expected: {words}"
  wrong-arguments: "{cause}"
  by-without-run: "--by names who made a run; give the run with --run"
  run-without-level: a run belongs to one level; name it with --level
  run-loses: The run in {file} doesn't win this level, so no code was made.
  runs-added: "{count} runs joined the tables of times."
  runs-added-one: "1 run joined its level's table of times."
  proofs-need-file: proofs can be written only into a file; first make one with "granary import"
  not-a-sheet: a sheet is HTML or SVG, which {file} does not look like; end the name with .html or .svg
  not-an-order: '"{value}" is no order of neighbours; give each of R, D, L and U once, as in URDL'
  trace: "{search} visits {count} tiles:{places}"
  no-trace: searches are traced only in a maze without the step rules

help:
  granary: "Granary: get the mouse home before time runs out. Without a command, it opens the game."
  footer: "Exit status: 0 yes; 1 no or not known; 2 bad input or any other failure."
  version: Print the version and exit
  open: A level pack to open
  play: Go straight into a level
  check: Validate packs, and prove that each level can be won
  solve: Search for a win, whatever proof is stored
  replay: Play a recording, and say how it ends
  generate: Write a pack with a new maze
  pack: A level pack (YAML), a code or a link
  packs: Level packs (YAML)
  pack-or-campaign: "A level pack (default: the campaign)"
  level-first: "A level's id, or its position from 1 (default: the first)"
  level-all: "A level's id, or its position from 1 (default: all)"
  record: Write the recording here whenever an attempt ends
  write-proofs: Store a winning recording in each level that lacks one
  budget: "How long to spend on each search or replay of a level (default: 10)"
  json: Print one JSON object a line
  recording: A recording such as "R16 -4 D10"; - is the standard input
  watch: Show it in a window
  screenshot: Draw its last moment into this file
  size: Width and height in tiles, from 5x5 to 2048x2048
  seed: "The same seed gives the same maze (default: a random one)"
  algorithm: backtracker (default), prim, kruskal, wilson or division
  loops: "The share of inner walls to open, from 0 to 1 (default: 0)"
  output-pack: "The pack to write (default: the standard output)"
  force: Replace the output file if it exists
  edit: Open the editor
  pack-or-new: A level pack; a missing file is a new pack
  import: Make one pack of mazes, Sokoban collections and other packs
  mazes: Maze files, one for each level; - is the standard input
  start: "Where the mouse starts (default: S or M, else the road nearest the centre)"
  goal: "Where the granary is (default: E or G, else the road nearest the bottom right)"
  threshold: In a picture, what is darker than this grey, from 0 to 255, is wall; with "--wall light", what is not
  wall: "The symbols of a plain grid that are wall (default: 1 and #)"
  export: Draw a whole level as a picture, or levels as sheets to print
  route: Draw the shortest way on it
  output-png: The PNG or the sheet to write
  install: Add a pack to the player's packs
  replace: Replace a different pack that has the same id
  keep-both: Keep a pack that has the same id, and give this one another
  paths: Count a maze's routes exactly, or list them
  list: List so many routes instead, from the shortest up
  write-grain-proofs: Search for a win with all the grain too, and store it
  replay-budget: "How long to go on replaying (default: 3600)"
  mark: Follow someone's answer through a maze, and say whether it wins
  answer: Moves such as DDRR or D2 R2, or coordinates; - reads the standard input
  count: How many different levels to make
  steps: How many moves each level's shortest win has
  pieces: Make puzzles with these, from tom,sacks,plates,ice,levers,boards
  share: Print a code or a link that holds a pack, or one level with a run
  run: A recording that wins the level, for a friend to race
  by: The name that goes with the run
  site: The address of the game in a browser, which makes the code a link
  trace: Also print the order in which that search visits the tiles
  order: "The order in which it tries a tile's neighbours (default: RDLU)"
  rows-first: Places are row,column instead of x,y
  from-one: Places count from 1 instead of 0
  maze-start: "Where the mouse starts (default: centre)"
  sheet: "Black on white, to print: .html for all levels with answers, .svg for one"
  language: "The language to speak (default: the system's)"
  help: Print this help and exit
  commands: Commands
  options: Options
  usage: Usage
  label-options: OPTIONS
  label-command: COMMAND
  required: REQUIRED
  positionals: Arguments

packs:
  title: Packs
  by: by {author}
  no-author: No author given
  proving: "{won} of {all} won; checking the levels…"
  proved: "{won} of {all} won, {proved} of {all} proved winnable"
  winnable: Proved
  unwinnable: Not winnable
  unknown: Not proved
  broken: broken
  broken-title: This pack can't be read
  broken-text: Mend {file} in a text editor. "granary check" lists all its problems.
  edit: Edit
  share: Share
  remove: Remove
  remove-question: Remove this pack?
  remove-text: "{file} leaves the list. Your records are kept."
  removed: Removed. A copy is kept as {file}.
  add-file: Add a file
  drop: Drop a pack or a maze file on the window to add it
  pasted: Pasted
  nothing-to-paste: The clipboard is empty. Copy a pack's text first.
  added: Added {name} to your level packs.
  unchanged: You already have {name}.
  replaced: Updated {name}. The version before is kept as {old}.
  clash: Another pack has this id
  clash-text: You already have a different pack with the id "{id}".
  keep-both: Keep both
  which-wall: Which symbol is wall?
  is-wall: '"{symbol}" is wall'
  chose-ends: The file doesn't mark both start and goal, so they were chosen for you. The editor can move them.
  newer: You have a newer version
  newer-text: Your "{id}" is revision {has}, and this one is older. Replace moves yours to the folder old-packs.
  changed: Yours may have changes
  changed-text: Your "{id}" may have changes that this one lacks. Replace moves yours to the folder old-packs.
  replaying: Replaying your records…
  reset: Some records were reset
  reset-text: "These levels changed, and your old runs no longer win them: {levels}"

share:
  naming: Name your pack
  naming-text: Your friends see these in their list of packs.
  proving: Proving the levels…
  ready: Ready to share
  warning: Share it anyway?
  unproved: Levels {levels} are not proved winnable.
  unproved-one: Level {levels} is not proved winnable.
  medals: In levels {levels}, no known run meets the par or takes all the grain.
  medals-one: In level {levels}, no known run meets the par or takes all the grain.
  to-file: Save as a file
  to-clipboard: Copy as text
  written: Saved as {file}. A friend can drop it on the game's window.
  copied: Copied. A friend can paste it into the game with Ctrl+V.
  what: Send
  whole-pack: The whole pack
  with-run: The level and my run
  level-alone: The level alone
  name: Your name
  site: Site
  no-site: None, so you get a code
  code-length: The code has {count} characters. A friend pastes it into the game.
  link-length: The link has {count} characters, and holds it all. A friend opens it to play.
  too-long: This has {count} characters, which is too long for most chats; send the file instead.
  too-long-here: This is too long for most chats. Send the file instead.
  copy-link: Copy link
  copy-code: Copy code
  link-copied: The link is copied. Paste it into a chat.
  to-picture: Save a picture
  picture-written: Saved the picture as {file}.
  to-sheet: Sheets to print
  sheet-written: Saved as {file}. Open it in a browser to print it.
  qr-code: Show the QR code larger
  scan: Scan it to play
  scan-code: Scan it, then paste the code into Granary

library:
  added: Installed "{id}" as {file}.
  renamed: Installed as {file}, with the id "{id}", since its own is taken.
  unchanged: '"{id}" is already installed as {file}.'
  replaced: Updated "{id}" in {file}. The version before is kept as {old}.
  clash: a different pack with the id "{id}" is installed as {file}; add --keep-both, or --force to replace it
  newer: revision {has} of "{id}" is installed as {file}, and this one is older; add --keep-both, or --force to replace it
  changed: '"{id}" in {file} may have changes made here, which this file lacks; add --keep-both, or --force to replace it'
  reset: "These levels changed, and your old runs no longer win them: {levels}"

import:
  is-pack: this is a level pack already; open it, or use "granary install"
  no-grid: "no grid of tiles was found; write a row on each line, with 1 or # for wall and 0 or . for road"
  no-road: there is no road left for the start and the goal; say which symbols are wall with --wall
  zero-border: the border is all 0, so 0 may be wall or road; add --wall 0 or --wall 1
  unknown-symbol: '"{symbol}" may be wall or road; the grid has {symbols}, so say which are wall, as in --wall ''{wall}'''
  long-symbol: '"{symbol}" is more than one symbol; give each tile one character, and remove any row numbers'
  no-wall: none of "{symbol}" is in the grid, so it has no walls; check --wall
  uneven: this row has {count} tiles and the others have {width}; make all rows the same length
  padded: this row has {count} of {width} tiles, so the rest is taken for road; add the wall if one is missing
  blank: this tile is empty, so it is taken for road; fill it in if it is a wall
  second-start: this is a second start; keep one S or M, or name the letter in --wall
  second-maze: a second maze starts here; keep one in a file
  header-size: the rows don't match the header's width {width} and height {height}; check that the file is whole
  unknown-terrain: '"{symbol}" is no Moving AI terrain; use one of . G S @ O T W'
  end-outside: "{flag} {x},{y} is outside the map of {width}x{height}; count from 0,0 at the top left"
  end-on-wall: "{flag} {x},{y} is a wall; give X,Y of a road, from 0,0 at the top left"
  ends-together: "{flag} {x},{y} puts start and goal on one tile; move one of them"
  chose-start: no start is marked, so it is {x},{y}, the road nearest the centre; --start X,Y moves it
  chose-goal: no goal is marked, so it is {x},{y}, the road nearest the bottom right; --goal X,Y moves it
  drawing-shape: this doesn't fit the drawing; posts (+ or o) stand evenly apart, with - between them and | below them
  is-picture: this is a picture; import it as one
  is-pdf: this is a PDF, and only mazes in text can be read; copy its rows into a text file
  is-office: this is a ZIP archive or an Office file; unpack it, or save the sheet as CSV
  is-binary: this is a binary file of an unknown format; save the maze as UTF-8 text
  is-markup: this is XML, SVG or HTML; save the maze as rows of text or as CSV
  is-sokoban: this looks like a Sokoban level, which has boxes; --wall '#' takes its walls alone
  broken-row: this row lacks a bracket or a quote that the others have; add it
  left-out: this line is taken for no part of the maze, and left out; if it is a row, make it as long as the others
  empty-line: this empty line is left out; if it is a row of road, write it with dots
  cut-off: the goal is cut off from the start; check the walls, or move them with --start and --goal
  cut-off-by-ones: the goal is cut off from the start; if 1 is road here, --wall 0 would join them
  start-at-opening: no start is marked, so it is {x},{y}, an opening in the border; --start X,Y moves it
  goal-at-opening: no goal is marked, so it is {x},{y}, an opening in the border; --goal X,Y moves it
  sokoban-players: this Sokoban puzzle has {count} players (@ or +), and needs exactly one
  sokoban-boxes: this Sokoban puzzle has {boxes} boxes and {targets} targets; it needs a target, and a box for each

search:
  depth-first: Depth-first
  depth-first-help: Goes to the first new neighbour in the chosen order, and backs out of dead ends. Its way may be a long one.
  depth-first-agenda: "Stack, top first: {count}"
  breadth-first: Breadth-first
  breadth-first-help: Visits tiles in order of their distance from the start, so the first way it finds is a shortest one.
  breadth-first-agenda: "Queue, front first: {count}"
  a-star: A*
  a-star-help: Visits the tile with the least sum of steps so far and steps left if there were no walls. Also finds a shortest way.
  a-star-agenda: "Priority queue, least first: {count}"
  shortest: Shortest
  shortest-help: The fewest steps to a granary. Only this tab obeys keys, doors and burrows; the others see walls and road.
  every-route: All routes
  every-route-help: A route visits no tile twice, and ends at the first granary. They come from the shortest up. Shift jumps by 100.
  compared: Compare
  compared-help: The three searches, step for step.

routes:
  count: "{count} routes"
  count-one: 1 route
  count-digits: the number of routes has {digits} digits
  counting: Counting the routes… {percent}%
  cancelled: The count was stopped.
  out-of-reach: This maze has too many loops side by side to count its routes exactly.
  count-again: Count
  copied: The exact number is on the clipboard.
  searching: "Tiles visited: {visited}"
  found: "Found a way of {count} steps. Tiles visited: {visited}"
  found-one: "Found a way of 1 step. Tiles visited: {visited}"
  exhausted: "There is no way. Tiles visited: {visited}"
  none: There is no way.
  route: Route {number}, {count} steps
  route-one: Route {number}, 1 step
  route-of: Route {number} of {all}, {count} steps
  route-of-one: Route {number} of {all}, 1 step
  steps: "{count} steps"
  steps-one: 1 step
  step: Step
  step-back: Rewind
  next: Next
  previous: Previous
  first: First
  speed: "Speed: {count} a second"
  keys: "Space: play. Left, Right: step. Up, Down: speed. C: clear. Wheel: zoom."
  mark-visited: Visited
  mark-waiting: Waiting
  mark-dead-end: Dead end
  mazes-only: Routes are for mazes. A side level has no floor plan.
  no-pieces: Routes are for mazes without sacks, switches, ice or Old Tom.
  order: "Order: {order}"
  short-speed: "{count} a second"
  steps-made: "Steps made: {count}"
  named: "{search}. {status}"
  paste: Paste an answer
  nothing-to-paste: There is nothing to paste. Copy an answer first, such as DDRR or (1,1) (1,3).

pad-key:
  enter: A
  esc: B

medal:
  finish: Finish
  grain: All grain
  par: Par {seconds} s
  par-moves: Par {moves}

records:
  title: Records
  all: All chapters
  runs: Best Classic runs
  no-runs: No runs yet. Choose Classic on the title screen.
  mazes: "{count} mazes"
  mazes-one: 1 maze

language:
  system: System
  en: English
  zh: 中文

settings:
  title: Settings
  "on": "On"
  "off": "Off"
  seeing: Display
  hearing: Sound
  assists: Assists
  language: Language
  full-screen: Full screen
  text-size: Text size
  text-size-help: Text grows by up to this much, wherever there is room for it.
  high-contrast: High contrast
  high-contrast-help: Plain black and white for text, walls and backdrops.
  reduced-motion: Reduced motion
  reduced-motion-help: No dust, blinking, fades, parallax or swinging turns.
  ghost: Race yourself
  ghost-help: Your fastest run races beside you.
  music: Music
  sound: Effects
  speed: Game speed
  speed-help: Below 100% is an assist. An assisted win opens the next level, but sets no record and earns no medal.
  time-limit: Time limit
  time-limit-help: Off is an assist, from the next attempt. An assisted win opens the next level, but sets no record and earns no medal.
  newer: "{file} was made by a newer Granary. It is left as it is, and changes are not saved."
  damaged: Your settings are kept, except on line {line}, which could not be used. The file as it was is {file}.

controls:
  title: Controls
  key: Key
  other-key: Other key
  pad: Gamepad
  press-key: Press a key… {seconds}
  press-button: Press a button… {seconds}
  reset: Restore the usual controls
  swapped: "{key} was in use for \"{control}\", so the two have swapped."
  reset-short: Reset

control:
  up: Up
  down: Down
  left: Left
  right: Right
  jump: Jump
  fire: Throw
  rewind: Rewind
  retry: Retry
  map: Whole map
  way: Show the way
  view: 3D view
  pause: Pause

object:
  not-a-list: '"objects" takes a list; write each on a line of its own, such as "- {at: [1, 2], kind: sign}"'
  incomplete: 'an object needs "at" and "kind"; write it like {at: [1, 2], kind: sign}'
  outside: this place is outside the map of {width}x{height}; give [x, y], counted from 0 at the top left
  wrong-property: a {kind} has no "{field}"; remove the field
  too-many: the level would have more than the limit of {limit} objects; remove some
  generated: a generated maze can have no objects; give the level a "map"
  no-room: the {kind} at {x},{y} can't stand on {tile}; move it, or make that tile road
  leaves-map: the lift at {x},{y} goes to a place outside the map; give it another "to"
  together: the {kind} at {x},{y} shares its place with another object; move one of them

property:
  title: "{name} at {x}, {y}"
  facing: Facing
  text: Text
  to: Goes to
  width: Width
  seconds: Seconds
  holds: Holds
  look: Look
  unset: Automatic

storage:
  refused: This browser won't let the game store anything. You can play on, but wins and packs go when the tab closes, unless you export them in Settings.
  full: The browser's storage is full. You can play on, but new wins and edits go when the tab closes, unless you export them in Settings.

web-share:
  written: Downloaded {file}. A friend can open it under Packs.
  to-file: Download as a file
  picture-written: Downloaded {file}.
  sheet-written: Downloaded {file}. Open it to print it.

web-editor:
  save-as: Download
  saved: Saved under Packs, in this browser.

web-packs:
  removed: Removed. A copy stays among your files, which Settings can export.
  replaced: Updated {name}. The version before stays among your files, which Settings can export.
  broken-text: Export your files in Settings, mend {file} in a text editor, and add it again.

touch:
  swipe: Swipe to run. Keep your finger down to run past turnings.
  resume: Move to go on.
  steps: Swipe to move, or tap a tile to walk there.

backup:
  title: Your files
  text: Export puts your wins, packs and settings into one zip file, to keep or to take to another device. Import adds such a file to what is here, and deletes nothing.
  export: Export
  import: Import
  exported: Your files are in {file}.
  imported: Imported
  counts: 'Records read: {records}. New packs: {packs}.'
  unsaved: It also held unsaved work, which Granary offers at its next start.
  nothing: There is nothing to export yet.
  too-large: 'The files are too large: together they may hold {limit} MB.'
  unreadable: '{file} is not a zip file, or it is damaged. Nothing was imported.'
  foreign: '{file} holds no files that Granary exported. To add a pack, use “Add a file” under Packs.'
  newer: '{file} was made by a newer Granary, so not all of it could be imported. Update the game, and import it again.'

answer:
  unknown: '"{symbol}" is no move; write U, D, L, R and W, arrows, or places such as (3,4)'
  too-long: an answer has at most {limit} moves
  half-a-place: this number has no second one to make a place with
  lone-count: it isn't clear which move this number counts; write each count right before its move, or each right after
  brackets: the brackets don't match

refusal:
  two-sacks: The mouse can't push two sacks at once.
  sack: 'The sack is stopped by: {thing}.'
  gate: This gate opens while every plate of its shape is pressed.
  hurdle: A lever opens this hurdle.
  ditch: No one crosses a ditch until a sack fills it.
  sacks: 'The granary stays shut. Sacks still needed: {count}.'
  grain: 'The granary stays shut. Grain still needed: {count}.'
  no-walk: There is no safe, short walk to there.

guide:
  searching: Thinking…
  moves: 'Next: {moves}'
  lost: 'There is no win from here. Moves to undo: {count}.'
  never: This level can't be won.
  unknown: No way was found from here.

quick:
  kind: Kind
  size: Size
  hardness: How hard
  more: More
  small: Small
  medium: Medium
  large: Large
  easy: Easy
  middling: Middling
  hard: Hard
  making: Making a puzzle…
  name: Puzzle
  none-found: No such puzzle was found. Try again, or choose a larger or an easier one.
  maze: Maze
  maze-help: Find the granary before time runs out. More lets you make a maze to measure, and watch it being solved.
  tom: Old Tom
  tom-help: He takes two steps for each of yours, sideways first. Lure him behind a wall.
  sacks: Sacks
  sacks-help: Push both sacks into the granary, and then follow them. A sack is never pulled.
  ice: Ice
  ice-help: The mouse slides until it leaves the ice or is stopped.
  levers: Levers and boards
  levers-help: A lever swaps all hurdles, and a rotten board bears you only once.
  plates: Old Tom and a gate
  plates-help: The gate opens while its plate is pressed, and Old Tom is heavy enough.

code:
  cut: this code is cut short; copy all of it again, or ask for the file
  damaged: this code is damaged or cut short; copy all of it again, or ask for the file
  too-large: this code unpacks to more than {limit} MiB, which no pack may have
  two: this message holds two different codes; copy only the one that you mean
  not-a-site: '"{value}" is no web address; write one such as example.org/granary'

friends:
  nameless: A friend
  you: You
  left-out: "A run that doesn't win its level is left out: {names}"
  replaying: Replaying the runs…
  moves: "{count} moves"
  moves-one: "1 move"
  to-beat: "{name}: {by}"
  you-won: You beat {name} by {by}!
  they-won: "{name} is ahead by {by}."
  tie: A tie with {name}!
  challenge: Challenge
  challenge-title: Challenge a friend
  reply: Send back
  times: Times
  watch-help: Choose a run to watch it.
  win-first: Win the puzzle to see their solutions.
  keep: Keep it
  keep-question: Keep this among your packs?
  drop: No, thanks

notation:
  x-0: x,y from 0
  x-1: x,y from 1
  rows-0: row,column from 0
  rows-1: row,column from 1

mark:
  won: won in {count} moves
  won-one: won in 1 move
  blocked: blocked at {place} after {count} moves
  blocked-one: blocked at {place} after 1 move
  caught: caught at {place} after {count} moves
  caught-one: caught at {place} after 1 move
  unfinished: unfinished at {place} after {count} moves
  unfinished-one: unfinished at {place} after 1 move
  shortest: the shortest win has {steps}
  and: "; "
  wrong-move: move {number} ({move}, from {from} to {to}) can't be made
  wrong-into-tom: move {number} ({move}, from {from}) lets Old Tom catch the mouse
  wrong-place: move {number} jumps from {from} to {to}, which is not in line

sheet:
  title: Mazes
  name: Name
  date: Date
  task: Find a shortest way from M to G.
  task-plates: Push a sack onto every plate, in as few moves as you can.
  need: G opens once it has its sacks ({sacks}) and grain ({grain}).
  places: Write moves (U, D, L, R), or places as {notation}.
  your-answer: Your answer
  answers: Answers
  moves: "{count} moves: {route}"
  no-answer: No win was found.
  unanswered: "No win was found for these levels, so they have no answer: {levels}"
  too-large: level {number} is more than {limit} tiles across, and could not be read on paper; leave it out
  task-side: Draw a way from M to G.
