# 游戏里的全部文字，键名与 en.yaml 一致。
number:
  thousands: ","

key:
  enter: 回车
  return: 回车
  esc: Esc
  escape: Esc
  arrows: 方向键
  left: ←
  right: →
  up: ↑
  down: ↓
  select: 确定
  full-screen: 全屏
  space: 空格
  backspace: 退格
  tab: Tab
  shift: Shift
  left-shift: 左 Shift
  right-shift: 右 Shift
  digits: 1 到 9
  shift-arrows: Shift+方向键
  ctrl-arrows: Ctrl+方向键
  ctrl-drag: Ctrl+拖动
  click: 单击
  right-click: 右键
  wheel: 滚轮

pad-key:
  enter: A
  esc: B

dialog:
  ok: 好的
  cancel: 取消
  back: 返回
  problem: 没能完成
  no-clipboard: 浏览器不允许游戏使用剪贴板。请为本页面开启权限，或按 Ctrl+V 粘贴，或改用文件。
  no-memory: 内存不足，无法完成。已保存的内容不受影响。

title:
  name: 粮仓
  motto: 赶在日落之前回家
  play: 开始
  continue: 继续：第 {number} 关
  levels: 农场地图
  classic: 经典模式
  quick: 随机迷宫
  quit: 退出
  quit-question: 要退出游戏吗？
  editor: 关卡编辑器
  packs: 关卡包
  other-language: English

levels:
  won: 已通过 {won} 关，共 {all} 关
  page: 第 {number} / {all} 页
  best: "{score} 分 · {seconds} 秒"
  assisted: 用辅助通关
  locked: 未解锁
  locked-text: 通过或跳过第 {number} 关才能继续前进。
  needs-medals: 再得 {count} 枚奖牌，这条小路就会开放。
  needs-medals-one: 再得一枚奖牌，这条小路就会开放。
  best-moves: "{score} 分 · {count} 步"
  best-moves-one: "{score} 分 · 1 步"
  skipped: 已跳过
  not-won: 尚未通关
  changed: 改动前已通关

farm:
  harvest: 收成
  best: 最快 {seconds} 秒
  best-moves: 最少 {moves} 步
  list: 列表
  story: 故事
  medal-finish: 通关
  medal-grain: 谷粒
  medal-par: 标准
  path-opened: 地图上开放了一条小路。
  ending: 结局

story:
  go-on: 继续
  skip: 跳过
  credits: 制作名单

daily:
  title: 每日挑战
  making: 正在生成今天的关卡…
  help: 今天，所有人玩的都是这五关。全部通过，连胜就能延续。
  done: 今天的五关都通过了。明天会有五个新关卡。
  maze: 迷宫
  cats: 躲猫猫
  first: 第一道谜题
  second: 第二道谜题
  third: 第三道谜题
  moves: "{count} 步，标准 {par} 步"
  seconds: "{seconds} 秒"
  streak: 已连胜 {count} 天
  streak-one: 已连胜 1 天
  no-streak: 还没有连胜
  result: 粮仓每日挑战 {day}：{won}/{all}
  copy: 复制成绩
  copied: 成绩已复制，可以粘贴到聊天里。
  without-help: 用过撤销或辅助的通关不会作为成绩发送。

journey:
  not-fields: "旅程的这一部分没有字段，已忽略；请写成“名称: 值”的形式"
  not-a-list: "`{field}` 不是列表，已忽略；请把各项放进 [ ]，或在每项前加短横线"
  lacks: "旅程的这一部分缺少 `{field}`，已忽略；请补上"
  too-many: "`{field}` 超过 {limit} 项，其余已忽略；请删去一些"
  no-such-level: 旅程提到的关卡“{id}”不在关卡包里；请填写关卡的 id
  from-later: 小路只能从排在前面的关卡分出；请把这一关往后移
  short-line: 一条线至少需要两个位置；请补上
  off-the-map: 这个位置在地图之外；x 应在 0 到 {width} 之间，y 应在 0 到 {height} 之间

recipe:
  size: 大小
  algorithm: 生成算法
  loops: 回路
  percent: "{percent}%"
  seed: 种子
  random: 随机
  smaller: 同类迷宫的缩小示例

algorithm:
  backtracker: 回溯法
  backtracker-help: 深度优先地挖路，遇到死路就退回。通道又长又曲折。
  prim: Prim 算法
  prim-help: 从一个房间向外生长。短的死胡同很多。
  kruskal: Kruskal 算法
  kruskal-help: 随机打通尚未连通的两部分之间的墙。岔路分布均匀。
  wilson: Wilson 算法
  wilson-help: 把擦去回路的随机游走连在一起。每种迷宫出现的概率相同。
  division: 递归分割
  division-help: 用只留一个缺口的墙不断分割房间。墙又长又直。

hud:
  used: 已用
  statistics: 每帧 {frame} 毫秒，运算 {work} 毫秒，{sprites} 个精灵
  par: 标准 {par}
  moves: 步数
  moves-and-par: 步数 · 标准 {par}
  count: 步数 {moves}
  count-of-par: 步数 {moves}/{par}

play:
  to-map: 回到地图
  map: 地图
  level: 第 {number} 关
  dealt: "{size}，种子 {seed}"
  details: 详情
  maze-details: 大小 {size}，{algorithm}，回路 {percent}%，种子 {seed}。想再玩一次，就在“随机迷宫”的“更多”里填入这些。
  puzzle-details: 这道谜题的大小是 {size}，要走 {least} 到 {most} 步，种子是 {seed}。
  watching: 回放
  no-map: 天太黑，看不了全图。
  assisted: 已用辅助
  run: 跑
  turn: 转向
  from-above: 俯视
  pause: 暂停
  paused: 已暂停
  resume: 继续
  retry: 重试
  watch: 回放
  watch-own: 我的这一局
  watch-solver: 求解器的走法
  watch-again: 再看一遍
  another: 换个迷宫
  skip: 跳过本关
  give-up: 放弃
  next: 下一关
  finish: 完成
  leave: 离开
  edit: 编辑本关
  to-editor: 返回编辑器
  testing: 试玩
  routes: 路径
  undo: 撤销
  wait: 等待
  drop: 放下诱饵
  rewound: 用了撤销
  move: 移动
  scamper: 爬上粗木
  burrow: 钻进地洞

result:
  won: 到家啦！
  replay-won: 顺利到家
  timeout: 时间到
  timeout-text: 太阳下山了，小老鼠还没到家。按下第一个键才开始计时，可以先看好路再出发。
  caught: 被抓住了！
  caught-text: 先看清危险的规律，再找准时机。“倒带”可以退回一两秒之前。
  snapped: 被夹住了！
  snapped-text: 捕鼠夹每两秒夹一次，等它刚张开就跑过去。“倒带”可以退回一两秒之前。
  spiked: 扎到了！
  spiked-text: 尖刺一碰就受伤，要跳过去。“倒带”可以退回一两秒之前。
  fell: 掉下去了！
  fell-text: 先助跑，再按住跳跃键，就能跳得更远。“倒带”可以退回一两秒之前。
  hurt: 撞上了！
  hurt-text: 乌龟和幽灵要从上面踩，滑来的龟壳要跳过去。“倒带”可以退回一两秒之前。
  unfinished: 回放结束
  unfinished-text: 录像在小老鼠到达粮仓之前就结束了。
  your-way: 你的路线：{count} 步
  shortest: 最短路径：{count} 步
  speed: 速度奖励：用时 {seconds} 秒
  time-left: 剩余 {seconds} 秒，每秒 1 分
  grain: 捡到谷粒：{taken} / {all}
  creatures: 击败敌人：{count} 只
  score: 得分
  assisted: 用了辅助，不计入纪录。
  running-total: 累计得分：{total}
  new-best: 新纪录！原纪录是 {score} 分。
  new-fastest: 最快的一次！之前是 {seconds} 秒。
  best: 最好成绩：{score} 分，{seconds} 秒
  all-grain: 谷粒得分，集齐另加 {bonus}
  sacks: 运回粮袋：{count} 个
  rewound: 用了撤销或倒带，不计纪录，也不算达标。
  your-moves: 你的步数：{count}
  fewest-moves: 最少：{count}
  caught-by-tom-text: 老汤姆总是先横着走，墙可以卡住他。撤销可以退回一步。

medal:
  finish: 通关
  grain: 全部谷粒
  par: "{seconds} 秒内"
  par-moves: 标准 {moves} 步

closing:
  title: 终于到家了
  total: 总分
  best-run: 最好的一轮：{total}
  standing: 通过 {won} / {all} 关，奖牌 {medals} / {offered} 枚
  done: 完成

records:
  title: 纪录
  all: 全部章节
  runs: 经典模式最好成绩
  no-runs: 还没有成绩。请在主界面选择“经典模式”。
  mazes: "{count} 个迷宫"

language:
  system: 跟随系统
  en: English
  zh: 中文

settings:
  title: 设置
  "on": 开
  "off": 关
  seeing: 显示
  hearing: 声音
  assists: 辅助
  language: 语言
  full-screen: 全屏
  text-size: 文字大小
  text-size-help: 在放得下的地方，文字最多放大到这个比例。
  high-contrast: 高对比度
  high-contrast-help: 文字、墙和背景改用纯黑与纯白。
  reduced-motion: 减少动态效果
  reduced-motion-help: 去掉扬尘、闪烁、淡入、视差和转向时的镜头摆动。
  ghost: 与自己赛跑
  ghost-help: 重现你最快的一局，和现在的你同场赛跑。
  music: 音乐
  sound: 音效
  speed: 游戏速度
  speed-help: 低于 100% 算作辅助。用辅助通关可以解锁下一关，但不计纪录，也没有奖牌。
  time-limit: 时间限制
  time-limit-help: 关闭算作辅助，从下一局起生效。用辅助通关可以解锁下一关，但不计纪录，也没有奖牌。
  newer: "{file} 由较新版本的游戏创建。文件保持原样，改动不会保存。"
  damaged: 设置文件的第 {line} 行无法使用，其余设置已保留。原文件另存为 {file}。

controls:
  title: 按键设置
  key: 按键
  other-key: 备用按键
  pad: 手柄
  press-key: 请按一个键… {seconds}
  press-button: 请按手柄按钮… {seconds}
  reset: 恢复默认按键
  swapped: "{key} 原本用于“{control}”，两者的按键已互换。"
  reset-short: 恢复默认

control:
  up: 上
  down: 下
  left: 左
  right: 右
  jump: 跳跃
  fire: 投火球
  rewind: 倒带
  retry: 重试
  map: 全图
  way: 显示路线
  view: 3D 视角
  pause: 暂停

tile:
  road: 路
  road-help: 迷宫里是空地，横版关卡里是空中。
  wall: 墙
  wall-help: 挡住去路，会和相邻的墙连成一片。
  mouse: 老鼠
  mouse-help: 玩家的起点，每关有且只有一个。
  granary: 粮仓
  granary-help: 终点。四周都是路时会画得更大。
  grain: 谷粒
  grain-help: 能得分，还能赢奖牌。适合引诱玩家绕路。
  mud: 泥地
  mud-help: 老鼠和猫的速度都减半。
  rising: 上坡
  rising-help: 向右升高，下面要垫墙。
  falling: 下坡
  falling-help: 向右降低，下面要垫墙。
  plank: 木板
  plank-help: 只能从上面踩住，按“下”可以穿过。
  ladder: 梯子
  ladder-help: 用“上”“下”攀爬，顶端可以站立。
  checkpoint: 检查点
  checkpoint-help: 被抓住后回到这里，计时不停。
  clock: 闹钟
  clock-help: 多给十秒。
  mushroom: 蘑菇
  mushroom-help: 老鼠变大，能撞碎木箱，还能抵挡一次伤害。
  fire-flower: 火焰花
  fire-flower-help: 老鼠变大，还能投出火球击败敌人。
  grain-box: 谷箱
  grain-box-help: 从下面顶一下，就会掉出谷粒或道具。
  crate: 木箱
  crate-help: 变大的老鼠或滑动的龟壳能撞碎它。
  key: 钥匙
  key-help: 能打开所有形状相同的门。
  door: 门
  door-help: 拿到同样形状的钥匙才能通过。猫过不去。
  trap: 陷阱
  trap-help: 迷宫里是捕鼠夹，每两秒夹一次；横版关卡里是尖刺。
  cat: 猫
  cat-help: 来回巡逻，看见前方的老鼠就追。记得留出藏身处。
  turtle: 乌龟
  turtle-help: 碰墙就掉头。踩一下变成可以踢的龟壳。
  ghost: 幽灵
  ghost-help: 飘着追老鼠。踩它或用火球都能击败。
  burrow: 地洞
  burrow-help: 通向编号相同的另一个洞，必须正好放两个。
  sign: 告示牌
  sign-help: 老鼠走近时显示你写的文字。
  tom: 老汤姆
  tom-help: 老鼠每走一步，他就逼近两步，先横后竖。
  bait: 诱饵
  bait-help: 可以叼走再放下，猫看见就会去吃。
  ice: 冰面
  ice-help: 老鼠和粮袋会一直滑，直到被挡住。
  ditch: 水沟
  ditch-help: 谁也过不去，除非用粮袋填平。
  board: 朽木板
  board-help: 老鼠一离开，它就变成水沟。
  false-wall: 假墙
  false-wall-help: 看着像墙，其实是路，走进去才现形。
  sack: 粮袋
  sack-help: 可以推上压板、推进水沟或粮仓。
  lever: 拉杆
  lever-help: 老鼠一踩上去，栅栏就开的关、关的开。
  hurdle: 关着的栅栏
  hurdle-help: 开始时关着，拉杆可以打开它。
  open-hurdle: 开着的栅栏
  open-hurdle-help: 开始时开着，拉杆可以关上它。
  plate: 压板
  plate-help: 同形状的压板全被压住时，闸门才开。
  gate: 闸门
  gate-help: 同形状的压板全被压住时才打开。
  spring: 弹簧菇
  spring-help: 把老鼠弹起三格，按住跳跃键能弹六格。
  timber: 粗木墙
  timber-help: 老鼠能抓住它，往上爬，或蹬墙跳开。
  lift: 升降台
  lift-help: 来回移动，载着老鼠和其他生物。
  decor: 景物
  decor-help: 只是装饰，不影响玩法。在迷宫里要放在墙上。
  tom-side-help: 老鼠经过后他就醒来追赶，会撞碎木箱和朽木板。
  ice-side-help: 很滑的冰块，起步慢，也很难停下。
  board-side-help: 踩上半秒后塌落，过一会儿又复原。
  false-wall-side-help: 走进去就会消失，还能藏住后面的小房间。
  lever-side-help: 老鼠、龟壳或火球一碰，栅栏就开的关、关的开。
  burrow-side-help: 按“下”通向编号相同的另一个洞，必须正好放两个。

tile-group:
  ground: 地形
  ends: 起点、终点与告示
  pickups: 道具与箱子
  locks: 钥匙与门
  dangers: 危险
  burrows: 地洞
  pieces: 粮袋与机关
  parts: 活动机关

view:
  maze: 迷宫
  side: 横版

theme:
  hedge: 树篱
  wheat: 麦田
  barn: 干草棚
  cellar: 地窖
  mill: 磨坊
  winter: 雪原

decor:
  oak: 橡树
  apple-tree: 苹果树
  maple: 枫树
  pine: 松树
  shrub: 灌木
  flowers: 花丛
  sunflowers: 向日葵
  rocks: 石头
  pumpkins: 南瓜
  haystack: 干草垛
  sheaf: 麦捆
  scarecrow: 稻草人
  fence: 篱笆
  well: 水井
  cart: 板车
  barrel: 木桶
  hens: 母鸡
  sheep: 绵羊
  snowman: 雪人
  lantern-post: 灯柱
  pond: 池塘
  cottage: 小屋
  windmill: 风车

setting:
  name: 名称
  hint: 提示
  chapter: 章节
  view: 视角
  theme: 主题
  light: 昼夜
  day: 白天
  night: 夜晚
  size: 大小
  time: 时间
  author: 作者
  description: 简介
  id: 标识
  id-default: 默认为文件名

edge:
  left: 左边
  right: 右边
  top: 上边
  bottom: 下边

editor:
  select: 选择
  pencil: 画笔
  line: 直线
  box: 矩形
  fill: 填充
  eraser: 橡皮
  picker: 吸管
  tiles: 图块
  next-tile: 下一种图块
  previous-tile: 上一种图块
  choose-tile: 选择图块
  move-cursor: 移动光标
  toggle-wall: 墙与路互换
  use-tool: 放置或使用工具
  hollow: 空心矩形
  to-panels: 转到面板
  undo: 撤销
  redo: 重做
  select-all: 全选
  copy: 复制
  cut: 剪切
  paste: 粘贴
  put-down: 放下
  nothing-to-paste: 剪贴板里没有图块。请先选中一些并复制。
  clear: 清除
  flip-across: 左右翻转
  flip-down: 上下翻转
  flipped-all: 没有选区，所以翻转了整个关卡。按 Ctrl+Z 可撤销。
  zoom: 缩放
  zoom-in: 放大
  zoom-out: 缩小
  fit: 显示整张地图
  pan: 平移
  place: "x {x}   y {y}    {zoom}%"
  way: 显示路线
  reach: 标出到不了的地方
  generate: 生成迷宫
  resize: 调整大小
  resize-help: 也可以直接拖动地图四边的把手。
  bad-size: 地图至少要有两格，每边最多 {limit} 格。
  rename: 给关卡命名
  suggest: 建议
  suggested: 建议 {time}
  test: 试玩
  test-here: 从光标处试玩
  no-start-here: 老鼠不能从这里出发。请把光标移到空地上。
  pack: 关卡包
  levels: 关卡
  level-of: 第 {number} / {all} 关
  previous-level: 上一关
  next-level: 下一关
  add-level: 添加
  duplicate: 创建副本
  move-up: 上移
  move-down: 下移
  delete-level: 删除
  new: 新建关卡包
  open: 打开
  save: 保存
  save-as: 另存为
  keys: 按键
  leave: 离开
  not-saved: 新关卡包
  edited: "{file}（已修改）"
  saved: 已保存 {file}。
  save-failed: 没有保存：{cause}。文件保持原样，你的修改都还在。
  backed-up: 已保存，并留有备份
  changed-outside: 文件已被改动
  changed-outside-text: 打开之后，另一个程序修改了 {file}。
  overwrite: 覆盖
  unsaved: 要保存修改吗？
  unsaved-text: 这个关卡包有尚未保存的修改。
  discard: 放弃修改
  no-recovery: 目前无法保留恢复副本：{cause}
  mazes-only: 生成算法只能生成迷宫。请先把关卡的视角改为“迷宫”。
  saving: 正在保存…
  proving: 已保存，正在补上通关证明…
  skip-proofs: 不等了
  properties: 属性
  no-properties: 把光标移到告示牌、升降台、谷箱或生物上，才能设置属性。
  raised: 这个图块需要格式 {format}，关卡包已随之升级，计分方式也会改变。按 Ctrl+Z 可一并撤销。
  save-copy: 另存为新关卡包
  downloaded: 已下载 {file}。
  level: 关卡
  texts: 提示与文字
  medals: 目标与奖牌
  study: 求解器的分析
  rotate: 旋转
  overhang: 放不下
  overhang-text: 这些图块超出了关卡的边界。
  grow: 扩大关卡
  clip: 裁掉超出的部分
  added: 已向本关卡包添加 {count} 关。按 Ctrl+Z 可撤销。
  reload: 重新载入，放弃我的修改
  reloaded: 文件在别处被修改过，已重新载入。
  lost-grain-proof: 保存的录像已拿不到全部谷粒，也没找到别的走法。关卡：{levels}。
  recent: 最近的关卡包
  recent-file: "{file}"
  no-recent: 打开或保存过的关卡包会列在这里。

pointer:
  draw: 第 1 步（共 3 步）：选一个图块，在地图上画。下方会显示能否通关。
  test: 第 2 步（共 3 步）：点“试玩”，亲自玩一遍。
  share: 第 3 步（共 3 步）：点“分享”，把关卡发给朋友。
  close: 不再提示

picture:
  title: 从图片导入迷宫
  threshold: 阈值
  walls: 墙的颜色
  dark: 深色
  light: 浅色
  found: 共 {size} 格。如果墙多了或少了，请调整阈值。
  import: 导入
  no-grid: 图片里没找到方格；请只保留迷宫部分，或换一个阈值
  unreadable: 无法读取这张图片；请另存为 PNG 或 JPEG
  cut-off: 终点和起点不连通；请检查墙，或换一个阈值

tiled:
  damaged: 无法读取这张 Tiled 地图（{cause}）；请在 Tiled 里重新保存
  wrong-data: 这张 Tiled 地图的图块与尺寸不符；请在 Tiled 里重新保存
  compression: 图层用 {name} 压缩；请在 Tiled 的地图属性里把图块层格式改为 CSV 或 zlib
  not-square: 只能读取正交的 Tiled 地图；请在地图属性里修改方向
  no-tileset: 图块集 {file} 不在地图旁边；请放到一起，或在 Tiled 里把它嵌入地图
  both-views: 这是横版地图，但 {kind} 只属于迷宫；请删除它，或删除横版专用的图块
  unclassed-walls: 没有类名为“wall”的图块，所以没有类名的图块都当作墙
  left-out: 地图之外的、或类名不是 Granary 图块名的图块和对象已略过

texts:
  of-level: 本关的文字
  of-pack: 关卡包的文字
  en: 英文
  zh: 中文

medals:
  goal: 目标
  granary: 到达粮仓
  plates: 压住所有压板
  limit: 限时
  no-limit: 不限时
  need-sacks: 需要粮袋
  need-grain: 需要谷粒
  par-seconds: 标准秒数
  par-moves: 标准步数
  no-par: 无
  suggest: 建议
  use-mine: 用我的
  par-unset: 不设标准成绩，本关就没有速度奖牌。试玩通关后可以采用你自己的成绩。
  par-met: 已有通关录像达到了标准成绩。
  par-unmet: 还没有通关录像达到标准成绩。请放宽，或在试玩中亲自达到。

study:
  play: 播放
  move: 第 {number} / {all} 步
  tick: 第 {number} / {all} 帧
  win: 求解器用 {seconds} 秒通关
  unknown: 求解器在限定时间内没找到通关方法。
  furthest: 求解器没找到通关方法。这是它走得最远的一次；阴影处从未到达。
  longer: 再多搜一会儿
  lost: 粮袋推到打叉的格子上就没救了。
  spare: 不用带问号的机关也能通关。
  none-spare: 没发现可以不用的机关。
  trying: 正在尝试能加大难度的改动…
  harder: 加大难度：把字母处的墙和路互换，最少步数如下。
  no-harder: 没找到只改一格就能加大难度的办法。

check:
  all-grain: 可以一次拿完所有谷粒。
  grain-out-of-reach: 可以通关，但拿不到 {x},{y} 处的谷粒
  grain-missed: 可以通关，但没找到同时拿到 {x},{y} 处谷粒的走法
  no-grain-run: 可以通关，但没找到拿完所有谷粒的走法
  searching: 正在检查…
  winnable: 可以通关：{count} 步，还剩 {spare} 秒
  winnable-side: 可以通关：用时 {seconds} 秒，还剩 {spare} 秒
  unwinnable: 无法通关：{reason}
  unknown: 无法确定：{reason}
  prove-it: 无法确定：求解器没找到通关方法。按 F5 自己通关一次也算证明。
  winnable-untimed: "{count} 步可通关，不限时"
  winnable-side-untimed: "{seconds} 秒可通关，不限时"
  winnable-moves: '{count} 步可以通关，不能再少'
  winnable-some-moves: '{count} 步可以通关，也许还能更少'

recovery:
  title: 发现未保存的内容
  text: 对 {file} 的修改还没保存，编辑器就关闭了。
  new-pack: 新关卡包还没保存，编辑器就关闭了。
  recover: 恢复
  later: 下次再问

browser:
  name: 文件名
  up: 上一级
  packs: 我的关卡包
  home: 主目录
  empty: 这里还没有文件
  exists: 要替换文件吗？
  exists-text: "{file} 已经存在。"
  replace: 替换

solver:
  gave-up: 搜索超时
  walled-off: 墙把老鼠和所有粮仓隔开了
  too-slow: 至少需要 {needed} 秒，而关卡只给了 {time} 秒
  locked-out: 墙或拿不到钥匙的门把老鼠和所有粮仓隔开了
  clocks-too-far: 无论捡哪些闹钟，时间都不够
  found-none: 搜索尝试的走法都赢不了；你自己通关一次也能作为证明
  proof-too-long: 保存的通关录像太长，来不及回放完
  always-caught: 逐帧试遍了所有走法，都无法躲过猫和陷阱按时到家
  dead-end: 无论怎么跳，老鼠最远只能到 {x},{y}
  few-sacks: 目标需要 {needed} 个粮袋，关卡里只有 {has} 个
  little-grain: 粮仓需要 {needed} 粒谷子，关卡里只有 {has} 粒
  every-move: 从 {count} 种局面出发试遍了所有走法，都无法通关
  moves-too-slow: 走 {count} 步可以通关，但来不及

problem:
  error: 错误
  warning: 警告

file:
  cannot-read: 无法读取 {file}：{cause}
  cannot-write: 无法写入 {file}：{cause}
  too-large: "{file} 超过了 {limit} MiB 的上限；请拆成几个小文件"
  not-utf8: 这不是 UTF-8 文本（可能是 GBK 等旧编码）；请另存为 UTF-8
  changed: "{file} 刚被另一个程序修改过，因此保持原样；请再试一次"
  backed-up: 有些注释没能保留。原文件已另存为 {file}。
  bad-name: 'Windows 不允许 {file} 这个文件名；请避开 < > : " | ? *、结尾的句点，以及 CON、NUL 之类的名称'
  in-use: 无法写入 {file}：它正被另一个程序占用；请在那里关闭后重试

progress:
  newer: "{file} 由较新版本的游戏创建。文件保持原样，新的成绩不会保存。"
  damaged: 进度文件已损坏。保留了 {kept} 条成绩，有 {lost} 处无法读取。原文件另存为 {file}。

yaml:
  too-many-values: 文件中的 YAML 值超过了 {limit} 个的上限；请拆分关卡包，并把地图写成一行行文字
  alias: 不支持 YAML 的别名和锚点（* 和 &）；请直接写出值，以它们开头的文字要加引号
  tag: 以 ! 开头的值是 YAML 标签，不能使用；请给文字加上引号
  unclosed-quote: 这个引号没有闭合；请在同一行补上后引号
  second-document: 这里开始了第二个 YAML 文档；一个文件只放一个关卡包，请删掉 --- 这一行
  too-deep: 列表或映射嵌套太深；关卡包只需要一个关卡列表
  syntax: 这不是有效的 YAML（{cause}）；请检查本行和上一行的缩进与标点
  code-fence: 这个代码块里不是恰好一个关卡包；请只保留一个，并删掉 ``` 所在的行
  tab: 这一行用制表符缩进，YAML 不允许；请改用空格
  wide-colon: '这是全角冒号（：）；请输入半角冒号加一个空格 ": "'
  needs-quotes: YAML 把这段文字的一部分当成了语法；请给整段文字加上引号
  odd-space: 这是不换行空格或全角空格，YAML 会把它当成文字；请输入普通空格
  half-surrogate: 这段文字里有半个 \u 代理对，不是完整的字符；请删掉它
  unclosed-bracket: 这个括号没有闭合；请补上，或给文字加上引号
  no-colon: "字段应写成“名称: 值”；请在名称后加上冒号和一个空格"

pack:
  not-a-pack: '这不是关卡包；关卡包以 "levels:" 之类的字段开头，普通网格请用 "granary import" 导入'
  format-zero: '没有格式 0；请写 "format: 1"'
  newer: 这个关卡包（格式 {format}）由较新版本的游戏创建；请更新游戏后再打开
  no-levels: '关卡包里没有关卡；请加上 "levels:"，每个关卡以 "- " 开头'
  not-a-level: '这不是关卡；关卡由字段组成，例如 "- map: |"，下面写地图的各行'
  too-many-levels: 关卡数超过了 {limit} 个的上限；请拆分关卡包
  too-many-tiles: 总格数超过了 {limit} 的上限；请拆分关卡包
  too-large: 关卡包会超过 {limit} MiB 的上限；请拆分
  reads-back-differently: 写出的内容读回来会不一样，因此没有写入
  raise-format: "“{part}”需要格式 {format}，而这个关卡包写的是格式 {given}；请改为“format: {format}”，计分方式也会随之改变"

field:
  unknown: 未知字段“{field}”已忽略；是想写“{nearest}”吗？
  bad-name: 字段名必须是普通的单词；请检查这里的冒号和括号
  twice: '字段“{field}”出现了两次；请删掉一个，或用 "- " 开始新的关卡'
  not-single: “{field}”只接受一个值，不能是列表或映射；请去掉括号
  cut-by-comment: "YAML 会把本行从 # 起的内容当成注释；要保留请加上引号"
  no-words: 这种语言没有文字；含逗号的文字请加上引号
  own-objects: "“objects”里没有物件，已忽略；每个物件请写成 {at: [1, 2], kind: sign}，或者给这个字段换个名字"
  own-field: '`{field}` 从格式 2 起另有含义，这里的内容不符合，因此被忽略'

level:
  no-mouse: 关卡里没有老鼠；请在地图上放一个 M
  no-granary: 关卡里没有粮仓；请在地图上放一个 G
  id-digits: 标识“{id}”全是数字，会被当成序号；请加一个字母
  id-twice: 另一个关卡已经用了标识“{id}”；每个关卡的标识必须不同
  no-map: '关卡既没有 "map" 也没有 "generate"；请加上 "map: |"，下面写地图的各行'
  map-and-generate: 关卡同时有 "map" 和 "generate"；请删掉一个
  no-size: '"generate" 需要大小；请写 "generate: {size: 21x15}"'
  slack-and-time: 关卡有 "time" 时 "slack" 不起作用；请删掉一个
  proof-without-seed: 没有种子的迷宫每次都不同，所以这条证明被忽略；请加上种子或删掉证明
  proof-fails: 这条证明赢不了本关；"granary check --write-proofs" 可以写入能赢的证明
  grain-proof-fails: 这条 grain-proof 没能带着全部谷粒通关；请重新录制或删掉
  generated-side: '"generate" 只能生成迷宫；横版关卡请写 "map"'
  odd-burrow: "{digit} 号地洞有 {count} 个；请在地图上正好放两个"
  too-many-creatures: 生物数量超过了 {limit} 的上限；请删掉一些
  no-grain-proof: 没找到收齐谷粒的通关方法；请加大 --budget，或自己录一局存为 grain-proof
  grain-left: 没找到能拿到 ({x}, {y}) 处谷粒的通关方法（坐标从 0 数起）；请挪动它、加大 --budget，或自己录一局存为 grain-proof
  grain-proof-too-long: 这段 grain-proof 太长，来不及回放完；请加大 --budget
  par-out-of-reach: 任何走法都达不到这个标准时间，通关至少需要 {least} 秒；请调高
  grain-out-of-reach: 任何走法都拿不到 ({x}, {y}) 处的谷粒；请打通道路或删掉它
  need-shape: '`need` 应列出数量，例如 {sacks: 1, grain: 3}'
  goal-from-side: '`need` 和 `goal: plates` 只能用于迷宫'
  plates-and-granary: 以压板为目标的关卡不能有粮仓，也不能有 `need`
  no-plate: 目标是压板，但地图上没有压板
  second-tom: 一个关卡只能有一只老汤姆
  gate-without-plate: 闸门 {gate} 没有对应的压板 {plate}
  par-moves-out-of-reach: 没人能达到这个标准：最短也要 {least} 步
  par-moves-unused: 只有含粮袋、机关、冰面或老汤姆的迷宫才计步数；请给这一关设以秒计的 `par`
  run-shape: 有一条成绩没有录像，已忽略；每一条都要有 `by` 和 `recording`
  too-many-runs: 一关最多保存 {limit} 条成绩，其余已忽略；请删去一些
  runs-fail: 有的成绩无法通关，将被忽略（{names}）；请删去

map:
  needs-bar: '没有 "|"，YAML 会把地图各行连在一起或当成注释丢掉；请写 "map: |"，各行缩进写在下面'
  misindented: 这一行的缩进与其他行不同，YAML 不把它算进地图；各行缩进要一致，并且比 "map" 更深
  empty: '地图是空的；请把各行写在 "map: |" 下面，缩进比 "map" 更深'
  too-large: 地图超过了每边 {limit} 格的上限；请缩小
  starts-with-space: 这一行以空格开头，YAML 会当成缩进；各行缩进要一致，路请写成 "."
  second-mouse: 这是第二只老鼠；地图上只能有一个 M
  uneven: 这一行有 {count} 格，其他行有 {width} 格；请让各行一样长，行尾的路写成 "."
  tab: 这一行里有制表符；每格写一个字符，路写成 "."
  unknown-tile: 未知图块“{tile}”；可用的有 {tiles}

value:
  choice: 这里不能用“{value}”；可选的有 {choices}
  time: “{value}”不是有效的时间；请写 1 到 {limit} 的整数秒，如 90 或 1:30，不限时则写 none
  par: “{value}”不是有效的标准时间；请写大于 0、不超过 {limit} 的秒数，例如 2.5
  budget: “{value}”不是有效的搜索时限；请写大于 0、不超过 {limit} 的秒数，例如 10
  loops: “{value}”不是有效的比例；请写 0 到 1 之间的数，例如 0.1
  slack: “{value}”不是有效的时间倍数；请写大于 0、不超过 {limit} 的数，例如 3
  whole-number: “{value}”不是非负整数；请只写数字，例如 7
  flag: “{value}”既不是 true 也不是 false；请写其中之一
  size: “{value}”不是有效的大小；请写“宽x高”，每边 {least} 到 {limit}，例如 21x15
  width: “{value}”不是有效的宽度；请写 1 到 {limit} 的整数格数，例如 3
  lift-seconds: “{value}”不是有效的单程时间；请写大于 0、不超过 {limit} 的秒数，例如 2.5
  cell: “{value}”不是有效的位置；请写 X,Y，左上角是 0,0，例如 1,3
  list: “{value}”不是有效的路径数；请写正整数或 all
  count: “{value}”太大了，最多为 {limit}

recording:
  bad-seed: “{word}”不是有效的种子；录像可以用 seed=7 这样的种子开头
  bad-keys: “{word}”不是录像的内容；先写按键 U D L R J F（不按键写 -），再写帧数，例如 R16
  bad-ticks: “{word}”没有有效的帧数；请在按键后面写正整数，例如 R16

packs:
  title: 关卡包
  by: 作者：{author}
  no-author: 未署名
  proving: 已通过 {won} / {all} 关；正在检查关卡…
  proved: 已通过 {won} / {all} 关，{proved} 关已证明可以通关
  winnable: 已证明
  unwinnable: 无法通关
  unknown: 未证明
  broken: 已损坏
  broken-title: 无法读取这个关卡包
  broken-text: 请用文本编辑器修正 {file}。"granary check" 会列出全部问题。
  edit: 编辑
  share: 分享
  remove: 移除
  remove-question: 要移除这个关卡包吗？
  remove-text: "{file} 将从列表中移除，你的纪录会保留。"
  removed: 已移除。副本保存在 {file}。
  add-file: 添加文件
  drop: 把关卡包或迷宫文件拖到窗口里即可添加
  pasted: 粘贴的内容
  nothing-to-paste: 剪贴板是空的。请先复制关卡包的文本。
  added: 已添加关卡包“{name}”。
  unchanged: 你已经有“{name}”了。
  replaced: 已更新 {name}。之前的版本保存为 {old}。
  clash: 标识与已有的关卡包重复
  clash-text: 你已有另一个标识为“{id}”的关卡包。
  keep-both: 两个都保留
  which-wall: 哪个符号表示墙？
  is-wall: “{symbol}”是墙
  chose-ends: 文件没有标全起点和终点，已自动选好。可以在编辑器里移动。
  newer: 你已有较新的版本
  newer-text: 你的“{id}”是第 {has} 版，这一份更旧。选择替换会把你的那份移到 old-packs 文件夹。
  changed: 你的那份可能有改动
  changed-text: 你的“{id}”可能有这一份没有的改动。选择替换会把你的那份移到 old-packs 文件夹。
  replaying: 正在回放你的录像…
  reset: 部分成绩已重置
  reset-text: 以下关卡有改动，你之前的走法已无法通关：{levels}

share:
  medals: 第 {levels} 关还没有达到标准成绩或拿完谷粒的通关录像。
  naming: 给关卡包起个名字
  naming-text: 朋友会在关卡包列表里看到这两项。
  proving: 正在验证各关卡…
  ready: 可以分享了
  warning: 仍然要分享吗？
  unproved: 第 {levels} 关还没有证明可以通关。
  to-file: 保存为文件
  to-clipboard: 复制为文本
  written: 已保存为 {file}。朋友把它拖到游戏窗口里就能玩。
  copied: 已复制。朋友在游戏里按 Ctrl+V 就能添加。
  what: 内容
  whole-pack: 整个关卡包
  with-run: 关卡和我的成绩
  level-alone: 只有关卡
  name: 你的名字
  site: 网址
  no-site: 不填则生成分享码
  code-length: 分享码共 {count} 个字符，朋友粘贴到游戏里就能玩。
  link-length: 链接共 {count} 个字符，内容全在里面，朋友打开就能玩。
  too-long: 共 {count} 个字符，多数聊天软件发不了这么长；请改发文件。
  too-long-here: 内容太长，多数聊天软件发不了。请改发文件。
  copy-link: 复制链接
  copy-code: 复制分享码
  link-copied: 链接已复制，可以粘贴到聊天里。
  to-picture: 保存图片
  picture-written: 图片已保存为 {file}。
  to-sheet: 打印用练习单
  sheet-written: 已保存为 {file}，用浏览器打开即可打印。
  qr-code: 放大二维码
  scan: 扫码即玩
  scan-code: 扫码后，把分享码粘贴到游戏里

library:
  added: 已将“{id}”安装为 {file}。
  renamed: 原标识已被占用，已用标识“{id}”安装为 {file}。
  unchanged: “{id}”已经安装为 {file}。
  replaced: 已更新 {file} 中的“{id}”。旧版本保存在 {old}。
  clash: 另一个标识为“{id}”的关卡包已安装为 {file}；请加 --keep-both，或用 --force 替换
  newer: “{id}”的第 {has} 版已安装为 {file}，这一份更旧；请加上 --keep-both，或用 --force 替换
  changed: "{file} 中的“{id}”可能有本机的改动，而这个文件没有；请加上 --keep-both，或用 --force 替换"
  reset: 以下关卡有改动，你之前的走法已无法通关：{levels}

import:
  is-pack: 这已经是关卡包了；请直接打开，或使用 "granary install"
  no-grid: "没有找到网格；每行写一排，1 或 # 表示墙，0 或 . 表示路"
  no-road: 没有可以放起点和终点的路；请用 --wall 指明哪些符号是墙
  zero-border: 边框全是 0，无法判断 0 是墙还是路；请加 --wall 0 或 --wall 1
  unknown-symbol: “{symbol}”可能是墙也可能是路；网格里有 {symbols}，请指明哪些是墙，例如 --wall '{wall}'
  long-symbol: “{symbol}”不止一个符号；每格只写一个字符，并删掉行号
  no-wall: 网格里没有“{symbol}”，也就没有墙；请检查 --wall
  uneven: 这一行有 {count} 格，其他行有 {width} 格；请让各行一样长
  padded: 这一行只有 {count} 格（应为 {width} 格），其余当作路；如果漏了墙请补上
  blank: 这一格是空的，已当作路；如果是墙请补上
  second-start: 这是第二个起点；只保留一个 S 或 M，或在 --wall 里指明这个字母
  second-maze: 这里开始了第二个迷宫；一个文件只放一个
  header-size: 内容与文件头的宽 {width}、高 {height} 不符；请检查文件是否完整
  unknown-terrain: “{symbol}”不是 Moving AI 的地形；可用的有 . G S @ O T W
  end-outside: "{flag} {x},{y} 在 {width}x{height} 的地图之外；左上角是 0,0"
  end-on-wall: "{flag} {x},{y} 是墙；请给出路的 X,Y，左上角是 0,0"
  ends-together: "{flag} {x},{y} 让起点和终点重合了；请移开一个"
  chose-start: 没有标出起点，已选离中心最近的路 {x},{y}；可用 --start X,Y 修改
  chose-goal: 没有标出终点，已选离右下角最近的路 {x},{y}；可用 --goal X,Y 修改
  drawing-shape: 这里与图形不符；柱子（+ 或 o）应等距排列，中间用 -，下方用 |
  is-picture: 这是图片；请按图片导入
  is-pdf: 这是 PDF，只能读取文字形式的迷宫；请把各行复制到文本文件里
  is-office: 这是 ZIP 压缩包或 Office 文件；请解压，或把表格另存为 CSV
  is-binary: 这是未知格式的二进制文件；请把迷宫另存为 UTF-8 文本
  is-markup: 这是 XML、SVG 或 HTML；请把迷宫另存为文本行或 CSV
  is-sokoban: 这看起来是推箱子关卡；用 --wall '#' 可以只读取它的墙
  broken-row: 这一行缺少其他行都有的括号或引号；请补上
  left-out: 这一行未被当作迷宫的一部分；如果它是一行，请让它与其他行等长
  empty-line: 这个空行已被略过；如果它是一行路，请用点号写出
  cut-off: 终点与起点不相通；请检查墙，或用 --start 和 --goal 移动它们
  cut-off-by-ones: 终点与起点不相通；如果这里 1 表示路，用 --wall 0 就能连通
  start-at-opening: 没有标出起点，因此取边界上的开口 {x},{y}；可用 --start X,Y 移动
  goal-at-opening: 没有标出终点，因此取边界上的开口 {x},{y}；可用 --goal X,Y 移动
  sokoban-players: 这道推箱子题有 {count} 个玩家（@ 或 +），应当正好有一个
  sokoban-boxes: 这道推箱子题有 {boxes} 个箱子、{targets} 个目标点；至少要有一个目标点，且每个都要有箱子

search:
  depth-first: 深度优先
  depth-first-help: 按选定的顺序走向第一个没去过的相邻格，遇到死路就退回。找到的路可能很长。
  depth-first-agenda: 栈（栈顶在前）：{count}
  breadth-first: 广度优先
  breadth-first-help: 按离起点由近到远的顺序访问格子，所以最先找到的就是最短路径。
  breadth-first-agenda: 队列（队首在前）：{count}
  a-star: A*
  a-star-help: 每次访问“已走步数 + 不计墙的剩余步数”最小的格子，同样能找到最短路径。
  a-star-agenda: 优先队列（最小在前）：{count}
  shortest: 最短路径
  shortest-help: 到粮仓的最少步数。只有这一页考虑钥匙、门和地洞，其余各页只看墙和路。
  every-route: 所有路径
  every-route-help: 路径不重复经过任何格子，到第一个粮仓为止，由短到长排列。按住 Shift 一次跳 100 条。
  compared: 对比
  compared-help: 三种搜索同步进行。

routes:
  count: 共 {count} 条路径
  count-digits: 路径总数有 {digits} 位
  counting: 正在统计路径… {percent}%
  cancelled: 统计已停止。
  out-of-reach: 这个迷宫并排的回路太多，无法精确统计路径。
  count-again: 统计
  copied: 精确的数字已复制到剪贴板。
  searching: 已访问 {visited} 格
  found: 找到一条 {count} 步的路。已访问 {visited} 格
  exhausted: 没有通路。已访问 {visited} 格
  none: 没有通路。
  route: 第 {number} 条，{count} 步
  route-of: 第 {number} 条，共 {all} 条，{count} 步
  steps: "{count} 步"
  step: 单步
  step-back: 上一步
  next: 下一条
  previous: 上一条
  first: 第一条
  speed: 速度：每秒 {count} 步
  keys: 空格：播放。左右：单步。上下：速度。C：清除。滚轮：缩放。
  mark-visited: 已访问
  mark-waiting: 待访问
  mark-dead-end: 死路
  mazes-only: 路径功能只适用于迷宫，横版关卡没有平面图。
  no-pieces: 含粮袋、机关、冰面或老汤姆的迷宫不能查看路径。
  order: 顺序：{order}
  short-speed: 每秒 {count} 步
  steps-made: 已执行 {count} 步
  named: "{search}。{status}"
  paste: 粘贴答案
  nothing-to-paste: 剪贴板是空的。请先复制答案，例如 DDRR 或 (1,1) (1,3)。

object:
  not-a-list: "“objects”应为列表；每个物件单独一行，例如“- {at: [1, 2], kind: sign}”"
  incomplete: "物件需要“at”和“kind”；请写成 {at: [1, 2], kind: sign}"
  outside: 这个位置在 {width}x{height} 的地图之外；请写 [x, y]，左上角从 0 算起
  wrong-property: "{kind} 没有“{field}”属性；请删除这个字段"
  too-many: 关卡的物件将超过 {limit} 个的上限；请删掉一些
  generated: 生成的迷宫不能放物件；请给关卡写“map”
  no-room: "{x},{y} 处的 {kind} 不能放在 {tile} 上；请移开它，或把那一格改成路"
  leaves-map: "{x},{y} 处的升降台会走到地图之外；请修改它的“to”"
  together: "{x},{y} 处的 {kind} 与另一个物件重叠；请移开其中一个"

property:
  title: "{name}（{x}, {y}）"
  facing: 朝向
  text: 文字
  to: 终点
  width: 宽度
  seconds: 单程秒数
  holds: 内含
  look: 外观
  unset: 自动

storage:
  refused: 浏览器不允许游戏保存数据。你可以继续玩，但关闭标签页后成绩和关卡包会丢失，除非先在设置里导出。
  full: 浏览器的存储空间已满。你可以继续玩，但关闭标签页后新的成绩和改动会丢失，除非先在设置里导出。

web-share:
  written: 已下载 {file}。朋友可以在“关卡包”里打开它。
  to-file: 下载为文件
  picture-written: 已下载 {file}。
  sheet-written: 已下载 {file}，打开即可打印。

web-editor:
  save-as: 下载
  saved: 已保存到本浏览器的“关卡包”里。

web-packs:
  removed: 已移除。副本仍在你的文件里，可以在设置里导出。
  replaced: 已更新 {name}。之前的版本仍在你的文件里，可以在设置里导出。
  broken-text: 请在设置里导出文件，用文本编辑器修正 {file}，再重新添加。

touch:
  swipe: 滑动屏幕奔跑；手指不松开，就会跑过岔路口。
  resume: 移动即可继续。
  steps: 滑动走一步，或点一个格子走过去。

backup:
  title: 你的文件
  text: 导出会把你的成绩、关卡包和设置存成一个 zip 文件，便于保存或带到别的设备。导入会把这种文件并入现有内容，不会删除任何东西。
  export: 导出
  import: 导入
  exported: 你的文件已存入 {file}。
  imported: 已导入
  counts: 读入成绩 {records} 条，新增关卡包 {packs} 个。
  unsaved: 其中还有未保存的编辑内容，下次启动时会询问是否恢复。
  nothing: 目前还没有可导出的内容。
  too-large: 文件太大：总共不能超过 {limit} MB。
  unreadable: '{file} 不是 zip 文件，或已损坏。没有导入任何内容。'
  foreign: '{file} 里没有本游戏导出的文件。若要添加关卡包，请在“关卡包”里添加文件。'
  newer: '{file} 来自较新版本的游戏，无法全部导入。请更新游戏后再导入一次。'

answer:
  unknown: “{symbol}”不是走法；请写 U、D、L、R、W、箭头，或 (3,4) 这样的坐标
  too-long: 答案最多 {limit} 步
  half-a-place: 这个数缺少与它组成坐标的另一个数
  lone-count: 看不出这个数是哪一步的次数；请把次数都紧写在走法前面，或都紧写在后面
  brackets: 括号不配对

refusal:
  two-sacks: 老鼠一次推不动两个粮袋。
  sack: 粮袋被{thing}挡住了。
  gate: 同形状的压板全被压住，这道闸门才会打开。
  hurdle: 拉杆可以打开这道栅栏。
  ditch: 用粮袋填平水沟，才能过去。
  sacks: 粮仓还关着，还差 {count} 个粮袋。
  grain: 粮仓还关着，还差 {count} 粒谷子。
  no-walk: 没有又近又安全的路通到那里。

guide:
  searching: 正在思考…
  moves: 接下来：{moves}
  lost: 从这里已经无法通关，需要撤销 {count} 步。
  never: 这一关无法通关。
  unknown: 没有找到从这里通关的走法。

quick:
  kind: 类型
  size: 大小
  hardness: 难度
  more: 更多
  small: 小
  medium: 中
  large: 大
  easy: 简单
  middling: 适中
  hard: 困难
  making: 正在出题…
  name: 谜题
  none-found: 没有找到这样的谜题。请再试一次，或选更大、更简单的。
  maze: 迷宫
  maze-help: 在时间用完之前找到粮仓。“更多”里可以定制迷宫，还能观看电脑怎样找路。
  tom: 老汤姆
  tom-help: 你走一步，他走两步，先横后竖。把他引到墙后面去。
  sacks: 粮袋
  sacks-help: 把两个粮袋都推进粮仓，再走进去。粮袋只能推，不能拉。
  ice: 冰面
  ice-help: 老鼠会一直滑，直到离开冰面或被挡住。
  levers: 拉杆与朽木板
  levers-help: 拉杆让栅栏开的关、关的开；朽木板只能走一次。
  plates: 老汤姆与闸门
  plates-help: 压板被压住时闸门才开，而老汤姆正好够重。

code:
  cut: 分享码不完整；请重新完整复制，或请对方发文件
  damaged: 分享码已损坏或不完整；请重新完整复制，或请对方发文件
  too-large: 分享码解开后超过 {limit} MiB，关卡包不能这么大
  two: 这条消息里有两个不同的分享码；请只复制其中一个
  not-a-site: "“{value}”不是网址；请写成 example.org/granary 这样的形式"

friends:
  nameless: 一位朋友
  you: 你
  left-out: 无法通关的成绩已忽略：{names}
  replaying: 正在回放成绩…
  moves: "{count} 步"
  to-beat: "{name}：{by}"
  you-won: 你赢了{name}，领先 {by}！
  they-won: "{name}领先 {by}。"
  tie: 和{name}打成平手！
  challenge: 发起挑战
  challenge-title: 向朋友发起挑战
  reply: 发回成绩
  times: 成绩榜
  watch-help: 选择一条成绩即可观看回放。
  win-first: 先解开谜题，才能看他们的解法。
  keep: 保存
  keep-question: 要保存到你的关卡包吗？
  drop: 不用了

notation:
  x-0: x,y，从 0 数起
  x-1: x,y，从 1 数起
  rows-0: 行,列，从 0 数起
  rows-1: 行,列，从 1 数起

cli:
  no-player-folder: "没有地方保存进度和关卡包（{cause}）；请把 HOME 或 XDG_DATA_HOME 设为可写的文件夹"
  out-of-memory: "内存不足"
  cannot-print: "无法写入标准输出"
  no-such-level: "{file} 里没有关卡“{level}”；请给出关卡的 id，或 1 到 {count} 之间的序号"
  exists: "{file} 已存在；请换个名字，或加上 --force 覆盖"
  record-over-pack: "{file} 就是关卡包本身；请录到别的文件"
  level: "{file}：第 {number} 关"
  named-level: "{file}：第 {number} 关（{name}）"
  winnable: "可以通关，用时 {used} 秒，限时 {time} 秒"
  unwinnable: "无法通关：{reason}"
  unknown: "尚不确定：{reason}"
  unplayable: "无法游玩"
  way: "最短路线，{count} 步：{route}"
  recording: "录像：{recording}"
  proofs-written: "通关证明已写入 {file}。"
  replay-won: "通关，用时 {used} 秒（{ticks} 帧），位置 {x},{y}；得分 {score}"
  replay-timeout: "超时，用时 {used} 秒（{ticks} 帧），位置 {x},{y}"
  replay-unfinished: "未完成，用时 {used} 秒（{ticks} 帧），位置 {x},{y}"
  generated-name: "迷宫 {size}，种子 {seed}"
  no-way-drawn: "图上没有路线：{reason}。"
  not-counted: "没有数完：需要更大的 --budget，或者根本数不过来"
  route: "  {number}. {count} 步：{route}"
  listed: "已列出 {count} 条路线"
  listed-some: "时间或内存用完前列出了 {count} 条路线；可能还有更多"
  side-has-no-routes: "横版关卡没有路线可数"
  replay-caught: "被抓住，用时 {used} 秒（{ticks} 帧），位置 {x},{y}"
  winnable-untimed: "可以通关，用时 {used} 秒，不限时"
  replay-too-long: "回放没能按时结束；请加大 --budget"
  output-is-input: "这条命令要读取 {file}，覆盖它会丢失内容；请给输出换个名字"
  not-png: "图片是 PNG 格式，{file} 不像 PNG；请以 .png 结尾"
  mark-side: "只有迷宫才能批改答案；横版关卡请用 replay"
  steps-range: "“{value}”不是步数范围；请写成 30-40 这样的形式"
  level-count: "数量必须在 1 到 {limit} 之间"
  puzzle-name: "谜题 {size}，种子 {seed}"
  none-generated: "规定时间内只找到 {found} 关（需要 {wanted} 关），没有写入文件；请换一个 --steps 或 --size，或加大 --budget"
  fewest-moves: "最少 {count} 步：{route}"
  moves: "{count} 步，未必最少：{route}"
  usage: "{cause}；用法见“{command} --help”"
  required: 缺少 {name}
  unexpected: 多余的参数：{words}
  wrong-arguments: 参数有误（{cause}）
  command-first: 命令要写在文件之前；请先写“granary {command}”
  unknown-command: "“{word}”既不是命令，也不是文件；用法见“granary --help”"
  no-display: 没有可用的显示器，无法打开窗口；请在桌面环境中启动，或试试不需要窗口的命令，例如“granary check {pack}”
  by-without-run: "--by 是成绩的作者；请同时用 --run 给出录像"
  run-without-level: 成绩只属于一关；请用 --level 指定
  run-loses: "{file} 里的录像无法通过这一关，没有生成分享码。"
  runs-added: 已有 {count} 条成绩加入成绩榜。
  proofs-need-file: 通关证明只能写入文件；请先用“granary import”生成文件
  not-a-sheet: 练习单是 HTML 或 SVG，{file} 不像这两种；请以 .html 或 .svg 结尾
  not-an-order: "“{value}”不是相邻格的顺序；R、D、L、U 各写一次，例如 URDL"
  trace: "{search}依次访问 {count} 格：{places}"
  no-trace: 只有不带机关的迷宫才能列出搜索顺序
  pieces-and-maze: "--algorithm、--loops 和 --start 只用于普通迷宫，不能和 --pieces 同用"

mark:
  won: 用 {count} 步到达终点
  blocked: 走了 {count} 步，在 {place} 被挡住
  caught: 走了 {count} 步，在 {place} 被抓住
  unfinished: 走了 {count} 步，停在 {place}，没有到达终点
  shortest: 最短需要 {steps} 步
  and: "；"
  wrong-move: 第 {number} 步（{move}，从 {from} 到 {to}）走不通
  wrong-into-tom: 第 {number} 步（{move}，从 {from} 出发）会被老汤姆抓住
  wrong-place: 第 {number} 步从 {from} 跳到了 {to}，不在一条直线上

sheet:
  title: 迷宫练习
  name: 姓名
  date: 日期
  task: 请找出从 M 到 G 的一条最短路线。
  task-plates: 请用尽量少的步数，把每块压板都压上粮袋。
  need: 送到 {sacks} 袋粮食、收集 {grain} 颗谷粒后，G 才会打开。
  places: 可以写方向（U 上、D 下、L 左、R 右），也可以写坐标（{notation}）。
  your-answer: 你的答案
  answers: 参考答案
  moves: "{count} 步：{route}"
  no-answer: 没有找到解法。
  unanswered: 这些关卡没有找到解法，所以没有答案：{levels}
  too-large: 第 {number} 关超过 {limit} 格，印在纸上看不清；请去掉这一关
  task-side: 请画出从 M 到 G 的一条路线。

help:
  granary: "粮仓：在时间用完之前，把小老鼠送回家。不带命令时打开游戏。"
  footer: "退出码：0 表示是；1 表示否或不确定；2 表示输入有误或其他失败。"
  version: "显示版本并退出"
  open: "要打开的关卡包"
  play: "直接进入一关"
  check: "检查关卡包，并证明每一关都能通过"
  solve: "搜索通关方法，不使用已存的证明"
  replay: "回放一段录像，并给出结果"
  generate: "生成包含新迷宫的关卡包"
  packs: "关卡包（YAML）"
  pack-or-campaign: "关卡包（默认：主线关卡）"
  level-first: "关卡的 id，或从 1 起的序号（默认：第一关）"
  level-all: "关卡的 id，或从 1 起的序号（默认：全部）"
  record: "每次尝试结束时，把录像写到这里"
  write-proofs: "给缺少通关录像的关卡补上"
  budget: "每次搜索或回放一关的时间上限（默认：10）"
  json: "每行输出一个 JSON 对象"
  recording: "录像，例如“R16 -4 D10”；- 表示标准输入"
  watch: "在窗口里播放"
  screenshot: "把最后一刻画到这个文件"
  size: "宽和高的格数，从 5x5 到 2048x2048"
  seed: "种子相同，迷宫就相同（默认：随机）"
  algorithm: "backtracker（默认）、prim、kruskal、wilson 或 division"
  loops: "打通内墙的比例，从 0 到 1（默认：0）"
  output-pack: "要写入的关卡包（默认：标准输出）"
  force: "输出文件已存在时覆盖它"
  edit: "打开编辑器"
  pack-or-new: "关卡包；文件不存在则新建"
  import: "把迷宫、推箱子合集和其他关卡包合成一个关卡包"
  mazes: "迷宫文件，每个文件一关；- 表示标准输入"
  start: "老鼠的起点（默认：S 或 M，否则取最靠近中心的路）"
  goal: "粮仓的位置（默认：E 或 G，否则取最靠近右下角的路）"
  threshold: "图片中比这个灰度（0 到 255）暗的是墙；加“--wall light”则相反"
  wall: "普通网格里表示墙的符号（默认：1 和 #）"
  route: "在图上画出最短路线"
  install: "把关卡包加入玩家的关卡包"
  replace: "替换 id 相同的另一个关卡包"
  keep-both: "保留 id 相同的关卡包，给这一个换个 id"
  paths: "精确计算迷宫的路线数，或把路线列出来"
  list: "改为从短到长列出这么多条路线"
  write-grain-proofs: "同时搜索并保存拿到全部谷粒的通关录像"
  replay-budget: "回放的时间上限（默认：3600）"
  mark: "按别人的答案走一遍迷宫，判断能否到达"
  answer: "DDRR、D2 R2 这样的走法，或一串坐标；- 表示标准输入"
  count: "要生成多少个不同的关卡"
  steps: "每一关最短解的步数"
  pieces: "用这些机关生成谜题：tom,sacks,plates,ice,levers,boards"
  share: 输出包含关卡包（或一关及其成绩）的分享码或链接
  run: 能通关的录像，供朋友挑战
  by: 成绩的署名
  site: 网页版游戏的网址；给出后生成链接
  trace: 同时输出这种搜索访问格子的顺序
  order: 尝试相邻格的顺序（默认：RDLU）
  rows-first: 坐标按“行,列”，而不是“x,y”
  from-one: 坐标从 1 数起，而不是从 0
  maze-start: 老鼠的起点：centre 为中心（默认），corner 为角落
  sheet: 黑白练习单：.html 包含所有关卡和答案，.svg 只有一关
  export: 把整关画成图片，或生成打印用的练习单
  output-png: 要写入的 PNG 或练习单
  pack: 关卡包（YAML）、分享码或链接
  language: 使用的语言（默认：跟随系统）
  help: 显示帮助并退出
  commands: 命令
  options: 选项
  usage: 用法
  label-options: 选项
  label-command: 命令
  required: 必填
  positionals: 参数
