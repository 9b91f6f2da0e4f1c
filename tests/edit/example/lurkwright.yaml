preset: reflex
