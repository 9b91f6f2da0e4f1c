sactors/0/hp aactors mactors xactors rmap kplayer
# A comment
player: {at: [1, 1]}   # here
map: |
  ###
actors:
  - &first
    id: 'a'
    hp: 3
  # about the second
  - <<: *first
    id: "b"
  - {id: c, status: [asleep, {hidden: 2}]}
