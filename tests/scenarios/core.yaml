# Rounds, attack and defence, waiting, secrets. `stats` is [energy, recovery, vigour].

- name: A partial defence costs vigour, wears by one, and is cleared at recovery
  cast:
    robot: {stats: [6, 3, 6], powers: {ray: off_d}}
    wink: &wink {hero: true, stats: [5, 4, 5], powers: {flurry: off_c, blink: def, jump: {is: mov, carries: true}, snatch: sup}}
  steps:
    - expect: {round: 1, phase: actions, order: [robot, wink], active: robot, wink: {reserve: 5}}
    - adjust: {combatant: wink, reserve: 4}
    - attack: {actor: robot, target: wink, power: ray, tokens: 4}
    - expect: {blocking: [wink], robot: {reserve: 2}}
    - defend: {actor: wink, tokens: 3}
    - expect: {blocking: [], wink: {vigour: 4, defence: 2, reserve: 1}}
    - end_turn: {actor: robot}
    - end_turn: {actor: wink}
    - expect: {round: 2, active: robot, robot: {reserve: 5}, wink: {vigour: 4, defence: 0, reserve: 5}}

- name: Reinforcement counts once a round, and each opponent is attacked once a turn
  cast:
    kitsune: &kitsune {hero: true, stats: [6, 4, 4], powers: {strikes: off_c +1, dodge: def, agility: mov}}
    first: &agent {stats: [3, 3, 4], powers: {baton: off_c, vest: def}}
    second: *agent
  steps:
    - attack: {actor: kitsune, target: first, power: strikes, tokens: 2}
    - pass: {actor: first}
    - {attack: {actor: kitsune, target: first, power: strikes, tokens: 1}, refused: already_targeted}
    - {attack: {actor: kitsune, target: second, power: strikes, tokens: 5}, refused: not_enough_energy}
    - attack: {actor: kitsune, target: second, power: strikes, tokens: 2}
    - pass: {actor: second}
    - expect: {kitsune: {reserve: 2}, first: {vigour: 1}, second: {vigour: 2}}
    - end_turn: {actor: kitsune}
    - end_turn: {actor: first}
    - end_turn: {actor: second}
    - attack: {actor: kitsune, target: first, power: strikes, tokens: 0}
    - pass: {actor: first}
    - expect: {round: 2, kitsune: {reserve: 6}, first: {vigour: 0, out: true}}
    - end_turn: {actor: kitsune}
    - expect: {active: second}

- name: A tie blocks, and what stands in defence is topped up against the next attack
  cast:
    left: &gunman {stats: [7, 7, 5], powers: {gun: off_d}}
    right: *gunman
    wink: *wink
  steps:
    - attack: {actor: left, target: wink, power: gun, tokens: 3}
    - defend: {actor: wink, tokens: 3}
    - expect: {wink: {vigour: 5, defence: 2, reserve: 2}}
    - end_turn: {actor: left}
    - attack: {actor: right, target: wink, power: gun, tokens: 4}
    - {defend: {actor: wink, tokens: 3}, refused: not_enough_energy}
    - defend: {actor: wink, tokens: 1}
    - expect: {wink: {vigour: 4, defence: 2, reserve: 1}}

- name: Reinforced armour wears like any defence, so the second blow deals 2
  cast:
    bulwark: {hero: true, stats: [7, 4, 7], powers: {armour: def +1}}
    left: *gunman
    right: *gunman
  steps:
    - guard: {actor: bulwark, power: armour, tokens: 5}
    - expect: {bulwark: {defence: 6, reserve: 2}}
    - end_turn: {actor: bulwark}
    - attack: {actor: left, target: bulwark, power: gun, tokens: 4}
    - pass: {actor: bulwark}
    - expect: {blocking: [], bulwark: {vigour: 7, defence: 5}}
    - end_turn: {actor: left}
    - attack: {actor: right, target: bulwark, power: gun, tokens: 7}
    - pass: {actor: bulwark}
    - expect: {bulwark: {vigour: 5, defence: 4}}

- name: With no opposing power, defence counts half and still wears by one
  cast:
    grimoire: {hero: true, stats: [6, 4, 4], powers: {curse: {is: off_d +1, nature: magic}}}
    brute: {stats: [5, 5, 6], powers: {hide: def +1}}
  steps:
    - attack: {actor: grimoire, target: brute, power: curse, tokens: 3}
    - defend: {actor: brute, tokens: 5}
    - expect: {brute: {vigour: 4, defence: 4, reserve: 0}}

- name: No power and support powers attack at half, weakening hits the first use, the GM adds at most 2
  cast:
    vesper: {hero: true, stats: [14, 4, 4], powers: {trick: sup, dart: off_d -1}}
    a: &dummy {stats: [1, 1, 9]}
    b: *dummy
    c: *dummy
    d: *dummy
  steps:
    - attack: {actor: vesper, target: a, tokens: 3}
    - pass: {actor: a}
    - attack: {actor: vesper, target: b, power: trick, tokens: 4}
    - pass: {actor: b}
    - attack: {actor: vesper, target: c, power: dart, tokens: 3}
    - pass: {actor: c}
    - {attack: {actor: vesper, target: d, power: dart, tokens: 3, modifier: 2}, refused: forbidden}
    - {attack: {actor: vesper, target: d, power: dart, tokens: 3, modifier: 3}, by: gm, refused: invalid}
    - {attack: {actor: vesper, target: d, power: dart, tokens: 3, modifier: 2}, by: gm}
    - pass: {actor: d}
    - expect: {vesper: {reserve: 1}, a: {vigour: 8}, b: {vigour: 7}, c: {vigour: 7}, d: {vigour: 4}}

- name: Order follows the Energy attribute, heroes first on a tie, and only the right seat acts
  cast:
    rival: {stats: [5, 5, 5], powers: {gun: off_d}}
    wink: *wink
    kitsune: *kitsune
  steps:
    - expect: {order: [kitsune, wink, rival]}
    - {end_turn: {actor: wink}, refused: not_your_turn}
    - {end_turn: {actor: kitsune}, by: wink, refused: forbidden}
    - {adjust: {combatant: wink, reserve: 9}, by: wink, refused: forbidden}
    - {attack: {actor: kitsune, target: rival, power: strikes, tokens: -1}, refused: invalid}
    - end_turn: {actor: kitsune}
    - end_turn: {actor: wink}
    - attack: {actor: rival, target: wink, power: gun, tokens: 2}
    - {pass: {actor: wink}, by: kitsune, refused: forbidden}
    - {defend: {actor: wink, tokens: 2}, by: gm}
    - expect: {wink: {vigour: 5, reserve: 3}}

- name: A waiter cuts into an attack and counters it, then play resumes
  cast:
    frost: &frost {hero: true, stats: [8, 4, 5], powers: {ice: sup, shard: off_d}}
    robot: {stats: [6, 3, 3], powers: {ray: off_d}}
    wink: *wink
  steps:
    - {interrupt: {actor: frost}, refused: not_waiting}
    - wait: {actor: frost}
    - expect: {active: robot, frost: {reserve: 7, waiting: true}}
    - attack: {actor: robot, target: wink, power: ray, tokens: 5}
    - interrupt: {actor: frost}
    - expect: {active: frost, frost: {waiting: false}}
    - counter: {actor: frost, power: ice, tokens: 3}
    - end_turn: {actor: frost}
    - defend: {actor: wink, tokens: 1}
    - expect: {active: robot, robot: {reserve: 1}, frost: {reserve: 4, defence: 0}, wink: {vigour: 4, reserve: 4}}

- name: An attack whose attacker falls during an interrupt is lost with its tokens
  cast:
    frost: *frost
    robot: {stats: [6, 3, 3], powers: {ray: off_d}}
    wink: *wink
  steps:
    - wait: {actor: frost}
    - attack: {actor: robot, target: wink, power: ray, tokens: 6}
    - interrupt: {actor: frost}
    - attack: {actor: frost, target: robot, power: shard, tokens: 3}
    - pass: {actor: robot}
    - end_turn: {actor: frost}
    - expect: {blocking: [], active: wink, robot: {out: true, reserve: 0}, wink: {vigour: 5, reserve: 5}}

- name: A wait gets a last call, is kept for 1 in upkeep, and is that round's only turn
  cast:
    robot: {stats: [6, 3, 6], powers: {ray: off_d}}
    wink: *wink
  steps:
    - end_turn: {actor: robot}
    - wait: {actor: wink}
    - expect: {round: 1, blocking: [wink]}
    - pass: {actor: wink}
    - expect: {round: 2, phase: upkeep, blocking: [wink], wink: {reserve: 5}}
    - sustain: {actor: wink, tokens: 1}
    - expect: {phase: actions, active: robot, wink: {reserve: 4, waiting: true}}
    - interrupt: {actor: wink}
    - end_turn: {actor: wink}
    - expect: {active: robot}
    - end_turn: {actor: robot}
    - expect: {round: 3, active: robot}

- name: The GM reveals NPC energy; until then nothing of it reaches a player
  cast:
    wink: *wink
    boss: {stats: [4, 3, 6], visibility: masked, powers: {zzdoomray: off_d}}
    zzsniper: {stats: [3, 3, 3], visibility: hidden, powers: {zzrifle: off_d}}
  secrets: [zzdoomray, zzsniper, zzrifle]
  steps:
    - {expect: {order: [wink, boss], zzsniper: absent, boss: {reserve: null, defence: null, vigour: null}}, seen_by: wink}
    - {attack: {actor: wink, target: zzsniper, power: flurry, tokens: 1}, refused: not_found}
    - {reveal: {visibility: revealed}, by: wink, refused: forbidden}
    - end_turn: {actor: wink}
    - end_turn: {actor: boss}
    - {expect: {active: null}, seen_by: wink}
    - end_turn: {actor: zzsniper}
    - reveal: {combatants: [boss], visibility: masked}
    - {expect: {round: 2, zzsniper: absent, boss: {reserve: null}}, seen_by: wink}

- name: Revealed numbers follow the fight live
  cast:
    wink: *wink
    boss: {stats: [4, 3, 6], visibility: masked, powers: {plate: def}}
  steps:
    - reveal: {visibility: revealed}
    - {expect: {boss: {reserve: 4, defence: 0, vigour: 6}}, seen_by: wink}
    - attack: {actor: wink, target: boss, power: flurry, tokens: 4}
    - defend: {actor: boss, tokens: 3}
    - {expect: {boss: {reserve: 1, defence: 2, vigour: 5}}, seen_by: wink}

- name: A repeated command spends once; undo reopens the question, and the old answer is stale
  cast:
    robot: {stats: [6, 3, 6], powers: {ray: off_d}}
    wink: *wink
  steps:
    - {attack: {actor: robot, target: wink, power: ray, tokens: 3}, twice: true}
    - remember: {before: wink}
    - {defend: {actor: wink, tokens: 2}, twice: true}
    - expect: {robot: {reserve: 3}, wink: {vigour: 4, defence: 1, reserve: 3}}
    - undo:
    - expect: {blocking: [wink], robot: {reserve: 3}, wink: {vigour: 5, defence: 0, reserve: 5}}
    - {defend: {actor: wink, tokens: 2}, prompt_of: before, refused: stale_prompt}
    - undo:
    - expect: {blocking: [], robot: {reserve: 6}}

- name: Adding and removing combatants mid-round keeps the turn where it belongs
  cast:
    left: *gunman
    wink: *wink
    slow: *agent
    late: {stats: [9, 9, 9], offstage: true}
  steps:
    - attack: {actor: left, target: wink, power: gun, tokens: 3}
    - remove_combatant: {combatant: left}
    - expect: {blocking: [], active: wink, wink: {vigour: 5}}
    - {add_combatant: {character: late, visibility: revealed}, as: late}
    - expect: {round: 1, active: wink}
    - end_turn: {actor: wink}
    - expect: {active: slow}
    - remove_combatant: {combatant: slow}
    - expect: {round: 2, order: [late, wink], active: late}
