fplayer/at lscript ascript sdark kactors/0/id xactors
{player: ~, script: east, dark: "x"
 , actors: [{id: a}, [1], &x b, *x]}
