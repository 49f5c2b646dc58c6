# The rest of the combat chapter. Positions are in metres.

- name: Two moves and a charge cover 60 m for 5 tokens
  cast:
    kitsune: &kitsune {hero: true, stats: [6, 4, 4], at: [0, 0], powers: {strikes: off_c +1, dodge: def, agility: mov}}
    runner: {stats: [2, 2, 5], at: [60, 0]}
  steps:
    - {attack: {actor: kitsune, target: runner, power: strikes, tokens: 3, charge: true}, refused: out_of_range}
    - {move: {actor: kitsune, power: agility, to: [21, 0]}, refused: out_of_range}
    - move: {actor: kitsune, power: agility, to: [20, 0]}
    - move: {actor: kitsune, power: agility, to: [40, 0]}
    - {attack: {actor: kitsune, target: runner, power: strikes, tokens: 3}, refused: out_of_range}
    - attack: {actor: kitsune, target: runner, power: strikes, tokens: 3, charge: true}
    - pass: {actor: runner}
    - expect: {kitsune: {reserve: 1}, runner: {vigour: 1}}

- name: Reinforcement pays for a move
  cast:
    vector: {hero: true, stats: [5, 4, 4], at: [0, 0], powers: {burst: off_c, speed: mov +1}}
    agent: {stats: [2, 2, 5], at: [55, 0]}
  steps:
    - move: {actor: vector, power: speed, to: [20, 0]}
    - move: {actor: vector, power: speed, to: [40, 0]}
    - attack: {actor: vector, target: agent, power: burst, tokens: 2, charge: true}
    - pass: {actor: agent}
    - expect: {vector: {reserve: 2}, agent: {vigour: 3}}

- name: Without a movement power, one move, charge or free step a turn
  cast:
    docker: {hero: true, stats: [6, 4, 6], at: [0, 0], powers: {fist: off_c}}
    agent: {stats: [2, 2, 5], at: [30, 0]}
  steps:
    - move: {actor: docker, to: [20, 0]}
    - {move: {actor: docker, to: [22, 0]}, refused: movement_spent}
    - {move: {actor: docker, to: [22, 0], step: true}, refused: movement_spent}
    - {attack: {actor: docker, target: agent, power: fist, tokens: 2, charge: true}, refused: movement_spent}
    - end_turn: {actor: docker}
    - move: {actor: agent, to: [33, 4], step: true}
    - expect: {docker: {reserve: 5, at: [20, 0]}, agent: {reserve: 2, at: [33, 4]}}

- name: A waiter fetches a spent ally and carries them off
  cast:
    wink: {hero: true, stats: [5, 4, 5], at: [0, 0], powers: {jump: {is: mov, carries: true}}}
    ally: {hero: true, stats: [4, 4, 4], at: [20, 0], powers: {fist: off_c}}
    brute: {stats: [3, 3, 8], at: [22, 0], powers: {club: off_c}}
  steps:
    - wait: {actor: wink}
    - attack: {actor: ally, target: brute, power: fist, tokens: 4}
    - pass: {actor: brute}
    - interrupt: {actor: wink}
    - move: {actor: wink, power: jump, to: [18, 0]}
    - move: {actor: wink, power: jump, to: [0, 0], carry: [ally]}
    - end_turn: {actor: wink}
    - expect: {active: ally, wink: {reserve: 1}, ally: {at: [0, 0]}}

- name: The engaged shoot at -1 on their engager and at half beyond 5 m
  cast:
    brute: {stats: [9, 3, 9], at: [3, 0], powers: {club: off_c}}
    archer: {hero: true, stats: [8, 4, 5], at: [0, 0], powers: {bow: off_d, dodge: def}}
    far: {stats: [1, 1, 9], at: [30, 0]}
  steps:
    - attack: {actor: brute, target: archer, power: club, tokens: 1}
    - defend: {actor: archer, tokens: 1}
    - end_turn: {actor: brute}
    - attack: {actor: archer, target: brute, power: bow, tokens: 3}
    - pass: {actor: brute}
    - attack: {actor: archer, target: far, power: bow, tokens: 4}
    - pass: {actor: far}
    - expect: {brute: {vigour: 7}, far: {vigour: 7}}

- name: An area attack hits everyone inside at half, and answers come in any order
  cast:
    bomber: {stats: [9, 9, 9], at: [50, 0], powers: {shell: off_d}}
    one: {hero: true, stats: [5, 4, 5], at: [0, 0], powers: {dodge: def}}
    two: {hero: true, stats: [5, 4, 5], at: [9, 0], powers: {dodge: def}}
    thug: {stats: [4, 4, 4], at: [0, 9]}
    clear: {hero: true, stats: [5, 4, 5], at: [11, 0]}
  steps:
    - {area_attack: {actor: bomber, power: shell, tokens: 6, centre: [0, 0], diameter: 21}, refused: invalid}
    - area_attack: {actor: bomber, power: shell, tokens: 6, centre: [0, 0], diameter: 20}
    - expect: {blocking: [one, two, thug]}
    - remember: {asked: one}
    - defend: {actor: two, tokens: 1}
    - defend: {actor: thug, tokens: 2}
    - {defend: {actor: one, tokens: 3}, prompt_of: asked}
    - expect: {one: {vigour: 5, defence: 2}, two: {vigour: 3}, thug: {vigour: 2}, clear: {vigour: 5}}

- name: A support power over an area is a quarter success
  cast:
    storm: {hero: true, stats: [9, 4, 5], powers: {wind: sup}}
    a: &dummy {stats: [1, 1, 9]}
    b: *dummy
  steps:
    - area_attack: {actor: storm, power: wind, tokens: 9, targets: [a, b]}
    - pass: {actor: a}
    - pass: {actor: b}
    - expect: {storm: {reserve: 0}, a: {vigour: 7}, b: {vigour: 7}}

- name: Whoever interposes takes the blow; a dodger does it at half
  cast:
    left: &gunman {stats: [8, 8, 5], at: [40, 0], powers: {gun: off_d}}
    right: *gunman
    frail: &frail {hero: true, stats: [4, 4, 4], at: [0, 0], powers: {dodge: def}}
    wall: {hero: true, stats: [5, 4, 7], at: [4, 0], powers: {plate: {is: def, interposes: true}}}
    nimble: {hero: true, stats: [5, 4, 5], at: [0, 4], powers: {dodge: def}}
  steps:
    - attack: {actor: left, target: frail, power: gun, tokens: 4}
    - interpose: {actor: wall, power: plate, tokens: 3}
    - pass: {actor: frail}
    - pass: {actor: wall}
    - expect: {frail: {vigour: 4, reserve: 4}, wall: {vigour: 6, defence: 2, reserve: 2}}
    - end_turn: {actor: left}
    - attack: {actor: right, target: frail, power: gun, tokens: 4}
    - interpose: {actor: nimble, tokens: 4}
    - pass: {actor: frail}
    - pass: {actor: nimble}
    - expect: {frail: {vigour: 4}, nimble: {vigour: 3, defence: 3}}

- name: An extended defence costs 1 an ally, adds to theirs, and both wear
  cast:
    axiom: {hero: true, stats: [9, 4, 4], at: [3, 0], powers: {field: {is: def, extends: true}}}
    left: *gunman
    frail: *frail
  steps:
    - extend_defence: {actor: axiom, power: field, allies: [frail], tokens: 3}
    - expect: {axiom: {reserve: 5, defence: 3}}
    - end_turn: {actor: axiom}
    - attack: {actor: left, target: frail, power: gun, tokens: 6}
    - defend: {actor: frail, tokens: 2}
    - expect: {axiom: {vigour: 4, defence: 2}, frail: {vigour: 3, defence: 1}}

- name: A condition must exceed the defence, is contested again in upkeep, and then lapses
  cast:
    spider: {stats: [7, 7, 5], powers: {web: off_d}}
    hero: {hero: true, stats: [5, 5, 5], powers: {fist: off_c, dodge: def}}
  steps:
    - attack: {actor: spider, target: hero, power: web, tokens: 3, effect: entangled}
    - pass: {actor: hero}
    - end_turn: {actor: spider}
    - expect: {hero: {vigour: 5, conditions: [entangled]}}
    - {attack: {actor: hero, target: spider, power: fist, tokens: 1}, refused: prevented}
    - end_turn: {actor: hero}
    - expect: {round: 2, phase: upkeep, blocking: [spider]}
    - sustain: {actor: spider, tokens: 3}
    - defend: {actor: hero, tokens: 3}
    - expect: {phase: actions, spider: {reserve: 4}, hero: {conditions: [], defence: 2, reserve: 2}}
    - attack: {actor: spider, target: hero, power: web, tokens: 4, effect: stunned}
    - pass: {actor: hero}
    - expect: {hero: {conditions: [stunned]}}

- name: Determination lifts the half from a defence for one stress
  cast:
    psychic: {stats: [7, 7, 5], powers: {lash: {is: off_d, nature: mental}}}
    hero: {hero: true, stats: [5, 5, 5], powers: {dodge: def}}
  steps:
    - attack: {actor: psychic, target: hero, power: lash, tokens: 4}
    - defend: {actor: hero, tokens: 4, determination: true}
    - expect: {hero: {vigour: 5, defence: 3, stress: 1}}

- name: Healing and gifts of energy are at half
  cast:
    suture: {hero: true, stats: [8, 4, 5], powers: {touch: sup}}
    ally: {hero: true, stats: [5, 4, 5]}
    foe: *dummy
  steps:
    - adjust: {combatant: ally, vigour: 1, reserve: 2}
    - heal: {actor: suture, target: ally, power: touch, tokens: 4}
    - give_energy: {actor: suture, target: ally, power: touch, tokens: 2}
    - expect: {suture: {reserve: 2}, ally: {vigour: 3, reserve: 3}}
