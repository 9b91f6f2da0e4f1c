description: Monsters that weigh the terrain, and remember. Each level tells one story, and checks it.
preset: wilds
