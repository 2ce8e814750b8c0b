format: 1
id: classic
name: {en: Classic, zh: 经典迷宫}
author: Granary
description:
  en: Ten mazes, new at every play, each larger and tighter on time than the last.
  zh: 十座迷宫，每次都不一样，一关比一关大，时间也越来越紧。
levels:
  - id: garden-path
    name: {en: Garden Path, zh: 花园小径}
    theme: hedge
    generate: {size: 11x11, algorithm: backtracker, loops: 0.25, slack: 4}

  - id: green-lanes
    name: {en: Green Lanes, zh: 绿荫巷}
    theme: hedge
    generate: {size: 15x11, algorithm: backtracker, loops: 0.22, slack: 3.6}

  - id: tall-hedges
    name: {en: Tall Hedges, zh: 高高的树篱}
    theme: hedge
    generate: {size: 19x13, algorithm: backtracker, loops: 0.19, slack: 3.3}

  - id: young-wheat
    name: {en: Young Wheat, zh: 青青麦苗}
    theme: wheat
    generate: {size: 23x15, algorithm: backtracker, loops: 0.16, slack: 3}

  - id: golden-acre
    name: {en: Golden Acre, zh: 金色麦田}
    theme: wheat
    generate: {size: 27x17, algorithm: backtracker, loops: 0.13, slack: 2.7}

  - id: harvest-rows
    name: {en: Harvest Rows, zh: 丰收麦垄}
    theme: wheat
    generate: {size: 33x19, algorithm: backtracker, loops: 0.1, slack: 2.4}

  - id: hayloft
    name: {en: Hayloft, zh: 干草阁楼}
    theme: barn
    generate: {size: 37x23, algorithm: backtracker, loops: 0.07, slack: 2.1}

  - id: old-barn
    name: {en: Old Barn, zh: 旧干草棚}
    theme: barn
    generate: {size: 41x27, algorithm: backtracker, loops: 0.04, slack: 1.9}

  - id: root-cellar
    name: {en: Root Cellar, zh: 菜窖}
    theme: cellar
    generate: {size: 47x31, algorithm: backtracker, loops: 0.02, slack: 1.7}

  - id: deep-vaults
    name: {en: Deep Vaults, zh: 地窖深处}
    theme: cellar
    generate: {size: 51x35, algorithm: backtracker, loops: 0, slack: 1.5}
