description: Monsters that remember nothing. Each level shows one thing that they do.
preset: reflex
include: [monsters.yaml]
