### All that the window and the hints say. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
### Rows, columns, slots, ticks and workers count from 1.

## Lists and names

list-middle = { $start }, { $next }
list-end = { $start } and { $last }
cell = row { $row }, column { $column }
cell-in-list = ({ $cell })
archer = { $ties ->
    [right] right-handed range-{ $range } archer
   *[left] range-{ $range } archer
    }

## Castle hints. An archer is named by its slot, and a monster by the cell that it starts in.

hint-optimal = { $kills ->
    [one] This placement is optimal: 1 kill, and none does better.
   *[other] This placement is optimal: { $kills } kills, and none does better.
    }
# $progress is one of the sentences below.
hint-short = { $kills ->
    [one] You are 1 kill short of the best. { $progress }
   *[other] You are { $kills } kills short of the best. { $progress }
    }
hint-unfinished = { $kills ->
    [one] The best is 1 kill. { $progress }
   *[other] The best is { $kills } kills. { $progress }
    }
hint-none-placed = No archer is placed yet.
hint-none-right = { $placed ->
    [one] The archer you placed has to move.
   *[other] None of the archers you placed is right yet.
    }
hint-all-right = { $placed ->
    [one] The archer you placed is right.
   *[other] The archers you placed are all right.
    }
hint-some-right = { $right ->
    [one] Of your { $placed } archers, 1 is already right.
   *[other] Of your { $placed } archers, { $right } are already right.
    }
hint-no-decider = No one monster decides this level.
hint-decider = Watch the monster from { $cell }: a best placement kills it, and a near miss does not.
hint-deciders = Watch the monsters from { $cells }: a best placement kills them, and a near miss does not.
# Ends the list above.
hint-more-deciders = { $count } more

# $column and $row name the monster that gets through, and $decoy_column and $decoy_row the one that drew the arrows.
hint-unreached = None of your archers reaches column { $column }, so the monster there (from row { $row }) walks in untouched.
hint-shield = { $archers ->
    [one] On tick { $tick } only the archer at { $slots } hits the shielded monster in column { $column } (from row { $row }), which needs { $needs } arrows at once. It gets through.
   *[other] On tick { $tick } only the archers at { $slots } hit the shielded monster in column { $column } (from row { $row }), which needs { $needs } arrows at once. It gets through.
    }
hint-shield-decoy = { $archers ->
    [one] On tick { $tick } only the archer at { $slots } hits the shielded monster in column { $decoy_column } (from row { $decoy_row }), which needs { $needs } arrows at once. Meanwhile the one in column { $column } (from row { $row }) gets through.
   *[other] On tick { $tick } only the archers at { $slots } hit the shielded monster in column { $decoy_column } (from row { $decoy_row }), which needs { $needs } arrows at once. Meanwhile the one in column { $column } (from row { $row }) gets through.
    }
hint-doubled = { $archers ->
    [2] On tick { $tick } the archers at { $slots } both shoot the same monster, and the one in column { $column } (from row { $row }) gets through.
   *[other] On tick { $tick } the archers at { $slots } all shoot the same monster, and the one in column { $column } (from row { $row }) gets through.
    }
hint-doubled-shield = On tick { $tick } the archers at { $slots } all shoot the same monster, which needs only { $needs } arrows, and the one in column { $column } (from row { $row }) gets through.
hint-tie = { $side ->
    [right] On tick { $tick } the archer at { $slot } has a tie, so it takes the monster on the right, in column { $decoy_column }, and the one in column { $column } (from row { $row }) gets through.
   *[left] On tick { $tick } the archer at { $slot } has a tie, so it takes the monster on the left, in column { $decoy_column }, and the one in column { $column } (from row { $row }) gets through.
    }
hint-idle = On tick { $tick } the archer at { $slot } has nothing in reach, while the archer at { $busy } has more than it can shoot, and the one in column { $column } (from row { $row }) gets through.
hint-busy = { $needs ->
    [1] On tick { $tick } the archer at { $slot } is busy with the nearer monster in column { $decoy_column } (from row { $decoy_row }), and the one in column { $column } (from row { $row }) gets through.
   *[other] On tick { $tick } the archer at { $slot } is busy with the nearer shielded monster in column { $decoy_column } (from row { $decoy_row }), and the one in column { $column } (from row { $row }) gets through.
    }

hint-move = Move the archer at { $slot }.
hint-place = Place a { $archer } next.
hint-put = Put it at { $slot }.
hint-swap = Put it at { $slot }, in place of the archer there.
hint-answer = A best placement: { $placement }.
placement-of-alike = { $archers ->
    [one] the archer at { $slots }
   *[other] archers at { $slots }
    }
# One of a list.
placement-of-one = a { $archer } at { $slot }

## Mutalisk hints. $slip is one of the slip- sentences.

hint-done = { $attacks ->
    [one] Done in 1 attack, which is par.
   *[other] Done in { $attacks } attacks, which is par.
    }
hint-in-reach = { $left ->
    [one] Par is still in reach: 1 attack to go, { $attacks } in all.
   *[other] Par is still in reach: { $left } attacks to go, { $attacks } in all.
    }
hint-done-over-par = That took { $attacks } attacks, and par is { $par }. { $slip }
hint-out-of-reach = Par is out of reach: from here it takes { $attacks } attacks in all. { $slip }
hint-first-target = Start the next attack on worker #{ $worker }.
hint-attack = Deal { $hits }.
# One of the list above.
hint-hit = { $damage } to worker #{ $worker }
slip-spilled = { $spare ->
    [0] Attack { $attack } lost it: it spilled { $spill } of its 13 damage as overkill or unused bounces, with none to spare.
   *[other] Attack { $attack } lost it: it spilled { $spill } of its 13 damage as overkill or unused bounces, with only { $spare } to spare.
    }
slip-too-tough = { $left ->
    [one] Attack { $attack } lost it: it left worker #{ $worker } with { $health } health, which takes { $hits } hits, and only 1 attack to deal them.
   *[other] Attack { $attack } lost it: it left worker #{ $worker } with { $health } health, which takes { $hits } hits, and only { $left } attacks to deal them.
    }
slip-awkward = { $spare ->
    [0] Attack { $attack } lost it: it left healths of { $healths }. Nines, threes and ones do not fit those without wasting too much damage, and you have none to spare.
   *[other] Attack { $attack } lost it: it left healths of { $healths }. Nines, threes and ones do not fit those without wasting too much damage, and you have only { $spare } to spare.
    }

## The review of a battle

rank = { $better ->
    [0] Better than { $percent }% of placements; none of { $all } does better.
    [one] Better than { $percent }% of placements; 1 of { $all } does better.
   *[other] Better than { $percent }% of placements; { $better } of { $all } do better.
    }
monster-story =
    Monster from { $cell }
    { $fate }
fate-killed = { $archers ->
    [one] Killed on tick { $tick } by the archer at { $slots }.
   *[other] Killed on tick { $tick } by the archers at { $slots }.
    }
fate-breached = { $most ->
    [0] Breached the wall on tick { $tick }. Nobody shot at it.
   *[other] Breached the wall on tick { $tick }. It needs { $needs } arrows at once, and took { $most } at most.
    }
fate-marching = Still marching.
# $tick is one of the tick- sentences.
archer-story =
    The { $archer } at { $slot }
    { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    }, { $wasted } wasted; idle for { $idle ->
        [one] 1 tick
       *[other] { $idle } ticks
    }.
    { $tick }
tick-idle = Tick { $tick }: nothing is within { $range }.
tick-nearest = Tick { $tick }: shoots the monster in column { $column }, the nearest, at distance { $distance }.
tick-tie = { $ties ->
    [right] Tick { $tick }: shoots the monster in column { $column }, the rightmost of { $count } at distance { $distance }.
   *[left] Tick { $tick }: shoots the monster in column { $column }, the leftmost of { $count } at distance { $distance }.
    }
# $shot is one of the two above.
tick-wasted = { $shot } The arrow is wasted.

## Remarks on a level's design. Of more than three monsters, $cells is only the first.

remark-unreachable = { $count ->
    [1] Nobody can reach the monster at { $cells }.
    [2] Nobody can reach the monsters at { $cells }.
    [3] Nobody can reach the monsters at { $cells }.
   *[other] Nobody can reach { $count } monsters, the first at { $cells }.
    }
remark-unbreakable = { $count ->
    [1] No placement breaks the shield at { $cells }.
    [2] No placement breaks the shields at { $cells }.
    [3] No placement breaks the shields at { $cells }.
   *[other] No placement breaks { $count } shields, the first at { $cells }.
    }
remark-spare-archer = A { $archer } adds nothing: the optimum is as high without it.
unrated-rows = Unrated, because it has more than 12 rows.
unrated-monsters = Unrated, because it has more than 30 monsters.
unrated-placements = Unrated, because it has more than 30,000 placements.
unrated-kills = Unrated, because its optimum is under 6 kills.
unrated-shields = Unrated, because half or more of its monsters carry shields.
unrated-optima = Unrated, because more than 5% of its placements are optimal.
unrated-attacks = Unrated, because par is under 3.

## Progress and settings files

file-damaged = { $name }.ron was damaged, and is set aside as { $aside }. There was no good copy to go back to.
file-restored = { $name }.ron was damaged, and is set aside as { $aside }. The last good copy is in use.
# $faults is a list of the setting- sentences.
file-mistyped = { $name }.ron: { $faults }. The rest of it is in use, and your version is set aside as { $aside }.
file-faults = { $earlier }; { $next }
file-missing = { $name }.ron was missing, so the last good copy is in use. To start afresh, delete { $name }.backup.ron too.
file-newer = { $name }.ron is from a newer version of the game. It is left untouched, so changes last only until you quit.
file-failed = { $name }.ron could not be read or saved: { $error }. The game goes on, and will try again.
setting-unknown = there is no setting called `{ $name }`
setting-mistyped = { $name ->
    [volume] volume takes a number from 0 to 100, not `{ $value }`, so it stays { $kept }
    [speed] speed takes Slow, Normal or Fast, not `{ $value }`, so it stays { $kept }
    [interface_scale] interface_scale takes a number from 50 to 150, not `{ $value }`, so it stays { $kept }
   *[switch] { $name } takes true or false, not `{ $value }`, so it stays { $kept }
    }

## Edits that would make a level trickier

suggest-tile = { $toughness ->
    [0] Clear { $cell }
    [1] Monster at { $cell }
   *[other] { $toughness } shields at { $cell }
    }
suggest-break = Break slot { $slot }
suggest-mend = Mend slot { $slot }
suggest-health = { $health } health for worker #{ $worker }
