description: Simple monsters, quick fights, and a way down. Each level teaches one thing, and checks it.
preset: skirmish
