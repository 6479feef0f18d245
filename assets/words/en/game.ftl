### Every text of the window and of the hints. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
### Rows, columns, slots, ticks and sappers count from 1.
### While the player uses a touch screen, a message's `.touch` attribute replaces the message.

## Lists and names

list-middle = { $start }, { $next }
list-end = { $start } and { $last }
sentences = { $start } { $next }
# The name of a generated level.
two-words = { $first } { $second }
cell = row { $row }, column { $column }
cell-in-list = ({ $cell })
archer = { $ties ->
    [right] right-handed range-{ $range } archer
   *[left] range-{ $range } archer
    }

## What a hint calls the pieces. The window points at them, and the command line gives their coordinates.

this-monster = { $kind ->
    [shield] this shield
    [keg] this keg
    [sheep] this sheep
   *[monster] this monster
    }
these-monsters = these { $count } monsters
monster-from = { $kind ->
    [shield] the shield
    [keg] the keg
    [sheep] the sheep
   *[monster] the monster
    } that starts in { $cell }
monsters-from = the monsters from { $cells }
# $columns is columns-listed or columns-between.
monsters-in = { $count } monsters in { $columns }
these-archers = { $count ->
    [one] this archer
   *[other] these { $count } archers
    }
archers-at = { $count ->
    [one] the archer at { $slots }
   *[other] the archers at { $slots }
    }
an-archer = a { $archer }
archer-on = a { $archer } on { $slots }
# A kind of archer. $count is how many of that kind the level has.
bow = { $count ->
    [one] the
   *[other] a
    } { $bow ->
    [long] long bow
    [short] short bow
   *[other] ringed archer
    }
these-slots = { $count ->
    [one] this slot
   *[other] these { $count } slots
    }
numbered-slots = { $count ->
    [one] slot { $slots }
   *[other] slots { $slots }
    }
this-dash = this dash
numbered-dash = the dash from { $from } to { $to } on tick { $tick }
these-sappers = { $count ->
    [one] this sapper
   *[other] these { $count } sappers
    }
numbered-sappers = { $count ->
    [one] sapper { $sappers }
   *[other] sappers { $sappers }
    }
many-sappers = { $count } of the sappers

## Clues. $count is the number of $slots.

clue-one = Somebody has to shoot { $monsters }. So an archer must stand on { $count ->
    [one] { $slots }
   *[other] one of { $slots }
    }.
clue-only-reach = Only { $archer } can reach { $monsters }. It stands on { $count ->
    [one] { $slots }
   *[other] one of { $slots }
    }.
clue-only-free = Only { $archer } is free to stop { $monsters }. It stands on { $count ->
    [one] { $slots }
   *[other] one of { $slots }
    }.
# $choices is how many more slots there are than archers that are needed.
clue-shield = Breaking { $monsters } takes { $needs } arrows at once. So archers must stand on { $choices ->
    [0] { $slots }
   *[other] { $needs } of { $slots }
    }.
clue-crowd = It takes { $needs } arrows to stop { $monsters }. The blue slots show each archer's shots at them.
clue-crowd-slots = It takes { $needs } arrows to stop { $monsters }. They can only come from { $slots }.
# $earlier is how many crosses the earlier clues have made.
clue-crosses = Look at the { $earlier ->
    [0] crosses
   *[other] bright crosses
    }. With an archer there, the monsters ringed so far get too few arrows.
clue-sheep = From a red slot, an archer would shoot { $sheep }. Nothing comes before it.
# $posts is a list of archer-on.
clue-sheep-slots = No arrow may hit { $sheep }. That rules out { $posts }.
clue-sheep-crosses = That sheep has to get home. So look at the { $earlier ->
    [0] crosses
   *[other] bright crosses
    }: those archers cannot stand there.
clues-end = { $candidates ->
    [one] That was the last clue. Only one placement fits them all. Can you find it?
   *[other] That was the last clue. Only { $candidates } placements fit them all. Follow their battles in your head.
    }
proof-candidate = { $number ->
    [1] Only { $count } placements fit every clue. This one fails. Can you see why?
   *[other] This placement fits every clue, but it fails too.
    }
proof-step = Step { $number } of { $count }.
proof-only-winner = Only this placement is left, and its score is perfect.
proof-winner = { $earlier ->
    [0] This placement fits every clue, and its score is perfect.
   *[other] This placement has a perfect score too.
    }
proof-too-many = The clues end here, but { $count } placements still fit them. A player has to try those.
placements-left = { $count ->
    [one] Only 1 placement is left.
   *[other] There are { $count } placements left.
    }
needs-no-guess = You can reason this level out, with no guess.
# Each of the next five messages is a reason, which is shown after a colon or after "because".
no-clues-dashes = it has dashes
no-clues-not-perfect = par lets a monster through or loses a sheep, so nothing is sure
too-many-rows = it has more than 12 rows
too-many-monsters = it has more than 30 monsters and sheep
too-many-placements = it has more than 30,000 placements

## Castle hints. In the window, a step has at most 20 words.

# In this message and the next, $score and $missing are the message kills or the message points.
hint-optimal = This placement reaches par, with { $score }. No placement does better.
hint-short = You are { $missing } short of par.
hint-none-right = { $placed ->
    [one] Your archer has to move.
   *[other] None of your archers is on the correct slot.
    }
hint-all-right = { $placed ->
    [one] Your archer is on the correct slot.
   *[other] Your archers are on the correct slots.
    }
hint-some-right = { $right ->
    [one] 1 of your { $placed } archers is on the correct slot.
   *[other] { $right } of your { $placed } archers are on the correct slots.
    }
hint-easy-to-miss = { $count ->
    [one] It is easy to miss { $monsters }, but par needs it stopped. Start there.
   *[other] It is easy to miss { $monsters }, but par needs them stopped. Start there.
    }
hint-easy-to-scare = It is easy to scare { $sheep }, but par needs it home. Start there.

columns-listed = { $count ->
    [one] column { $columns }
   *[other] columns { $columns }
    }
columns-between = columns { $left } to { $right }
shots = { $shots ->
    [one] just 1 shot
   *[other] just { $shots } shots
    }
# Arrows at a shield are of no use if they are too few to break it.
useful-shots = { $shots ->
    [one] just 1 useful shot
   *[other] just { $shots } useful shots
    }

# These hints show that par is out of reach by counting shots. $shots is one of the two messages above.
hint-unreached = No archer can reach { $monsters }.
hint-unbroken = It takes { $needs } arrows at once to break { $monsters }. { $tick ->
    [1] Too few archers can reach.
   *[other] From tick { $tick }, too few archers can reach.
    }
hint-outnumbered = Only { $archers } can stop { $monsters }, and { $count ->
    [one] it has
   *[other] they have
    } { $shots } at them.
hint-outnumbered-from = { $tick ->
    [1] The archers have { $shots } at { $monsters }. That is too few.
   *[other] From tick { $tick } on, the archers have { $shots } at { $monsters }. That is too few.
    }
hint-no-shot = { $tick ->
    [1] Nobody ever has a shot at { $monsters }.
   *[other] From tick { $tick } on, nobody has a shot at { $monsters }.
    }

# These hints explain the tick on which par is lost. $count is the number of $archers.
hint-bounced = On tick { $tick }, only { $archers } { $count ->
    [one] hits
   *[other] hit
    } { $monster }, which needs { $needs } arrows at once.
hint-busy = The shield is also in reach of { $archers }, but another monster comes first.
hint-futile = On tick { $tick }, { $archers } { $count ->
    [one] wastes its arrow
   *[other] waste their arrows
    } on { $monster }, which needs { $needs } arrows at once.
hint-doubled = On tick { $tick }, { $archers } shoot { $monster } together. { $needs ->
    [1] One arrow is enough.
   *[other] { $needs } arrows are enough.
    }
hint-needed = The arrow of { $archer } was needed for { $monsters }.
hint-shield = On tick { $tick }, it takes { $archers } together to break { $monster }.
# $why is could-wait or others-job.
hint-misaimed = On tick { $tick }, { $archers } shoots { $monster }. { $why }
hint-tie = For { $archer }, { $monsters } were equally near. In a tie, it shoots the one further { $side ->
    [right] right
   *[left] left
    }.
could-wait = That shot could wait.
others-job = Another archer could take that shot.
hint-needless = On tick { $tick }, { $archers } { $count ->
    [one] shoots
   *[other] shoot
    } { $monster }. It is better to let that one through.
hint-next-to-a-keg = On tick { $tick }, { $archers } { $count ->
    [one] shoots
   *[other] shoot
    } { $monster }, although it stands next to a keg.
hint-too-many = On tick { $tick }, { $archers } each shoot their nearest monster. One of those arrows was needed elsewhere.
hint-it-gets-through = So the shield gets through.
hint-gets-through = Then { $monsters } { $count ->
    [one] gets
   *[other] get
    } through.
hint-leaves = { $arrows ->
    [one] That leaves just 1 arrow for { $monsters }.
   *[other] That leaves just { $arrows } arrows for { $monsters }.
    }
hint-tally = In all, { $lost } monsters get through. Par lets only { $allowed } through.
hint-tally-of-points = In all, you lose { $lost } points. Par loses only { $allowed }.

## Hints about sheep and kegs

hint-cover-falls = On tick { $tick }, { $monster } is killed. A sheep was safe behind it.
hint-sheep-is-next = With that monster gone, { $sheep } is next: { $archer } shoots it on tick { $tick }.
hint-sheep-is-nearest = On tick { $tick }, nothing is nearer to { $archer } than { $sheep }.
hint-sheep-tie = Another target is just as near. In a tie, { $archer } shoots the one further { $side ->
    [right] right
   *[left] left
    }.
hint-sheep-bolts = The sheep bolts. On tick { $tick }, that archer has to be busy, or somewhere else.
hint-burst-scares = On tick { $tick }, { $keg } bursts. That scares { $sheep }, and it bolts.
hint-nothing-stops = No arrow and no burst stops { $monster }.
hint-keg-could = A burst would stop it, if an archer shot { $keg } by tick { $tick }.
hint-other-comes-first = On tick { $tick }, { $archer } has it in reach, but { $other } comes first.
hint-keg-unreached = No archer has that keg in reach by then.
hint-too-few-reach = { $needs ->
    [1] No archer has it in reach.
   *[other] It needs { $needs } arrows at once, and too few archers have it in reach.
    }

## The last steps of a castle hint

hint-job = { $needs ->
    [1] Find a way to shoot { $monster } on tick { $tick }.
   *[other] Find a way to put { $needs } arrows into { $monster } on tick { $tick }.
    }
hint-move = Move { $archer }.
hint-place = Place { $archer } next.
hint-put = Put it on { $slot }.
hint-swap = Put it on { $slot }, in place of the archer there.
hint-shown-answer = { $dashes ->
    [0] The blue rings show the answer. Press Apply to use it.
   *[other] The board shows the dashes of the answer. Press Apply to use it.
    }
hint-answer = A best placement: { $placement }.
placement-of-alike = { $archers ->
    [one] the archer at { $slots }
   *[other] archers at { $slots }
    }
# One item of a list of archers.
placement-of-one = a { $archer } at { $slot }

## Hints on a level with dashes. $most is the highest score that was still possible.

hint-plan-is-optimal = Your plan reaches par, which is { $par }. Change nothing.
hint-placement-will-do = This placement can reach par, which is { $par }. Your plan scores only { $score } so far.
hint-still-in-reach = You can still reach par, which is { $par }. Your plan scores only { $score } so far.
hint-lost-by-placement = Even with the best dashes, this placement scores only { $most }. Par is { $par }.
hint-lost-by-waiting = Somebody had to dash on tick { $tick }. After that tick, you could score only { $most }. Par is { $par }.
hint-lost-by-dashing = The dash on tick { $tick } was a mistake. After it, you could score only { $most }. Par is { $par }.
hint-at-best = { $count ->
    [0] No dash can help from here. The next step shows why.
    [one] Even the best dash, which is drawn, is not enough. The next step shows why.
   *[other] Even the best dashes, which are drawn, are not enough. The next step shows why.
    }
# $dashes is plan-dashes.
hint-at-best-with = Even at its best, { $dashes }, this falls short.
hint-gives-up-a-shot = With { $dash }, the archer gives up a shot that is needed.
hint-too-late = With { $dash }, the archer arrives too late.
hint-too-soon = With { $dash }, the archer leaves too soon.
hint-when = { $count ->
    [0] Dash on tick { $tick }.
    [one] Remove the dash on tick { $ticks }, and dash on tick { $tick }.
   *[other] Remove the dashes on ticks { $ticks }, and dash on tick { $tick }.
    }
hint-other-dash = { $count ->
    [0] Make a different dash on tick { $tick }.
    [one] Remove the dash on tick { $ticks }. Make a different dash on tick { $tick }.
   *[other] Remove the dashes on ticks { $ticks }. Make a different dash on tick { $tick }.
    }
hint-take-off = { $count ->
    [one] Remove the dash on tick { $ticks }.
   *[other] Remove the dashes on ticks { $ticks }.
    }
hint-runner = Make { $archer } dash.
hint-run-to = It runs to { $slot }.
hint-whole-plan = A best plan: { $plan }.
plan = { $placement }, { $dashes }
plan-dashes = { $count ->
    [0] with no dash
    [one] with a dash { $dashes }
   *[other] with dashes { $dashes }
    }
# One item of $dashes in plan-dashes.
plan-dash = from { $from } to { $to } on tick { $tick }

## Mutalisk hints

# Small counts are written as words, because a digit would be confused with a piece's damage.
amount = { $count ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $count }
    }
# A $damage of 0 means pieces of any kind.
pieces = { $damage ->
    [0] { $amount } { $count ->
        [one] piece
       *[other] pieces
    }
   *[other] { $count ->
        [one] a { $damage }
       *[other] { $amount } { $damage }s
    }
    }
hint-done = { $attacks ->
    [one] Done in 1 attack, which is par.
   *[other] Done in { $attacks } attacks, which is par.
    }
many-pieces = { $count } × { $damage }
hint-in-reach = { $left ->
    [one] Par is in reach, with 1 attack to go.
   *[other] Par is in reach, with { $left } attacks to go.
    }
hint-layout-works = Your pieces reach par. Play them.
hint-spilled = { $spare ->
    [0] Attack { $attack } wasted { $spill } damage. To reach par, you could not waste any.
   *[other] Attack { $attack } wasted { $spill } damage. To reach par, you could waste only { $spare }.
    }
# Each of the next two messages is followed by one of the reasons below.
hint-slip = After attack { $attack }, par was out of reach.
hint-not-so = You can still reach par, but some pieces have to move.
overloaded = An attack hits a sapper only once. So { $sapper } cannot take { $pieces } pieces in { $attacks ->
    [one] 1 attack
   *[other] { $attacks } attacks
    }.
hint-too-little = Too much damage is wasted. { $health } health is not covered, and the other pieces deal only { $damage }.
hint-too-tough = It takes { $hits ->
    [one] another hit
   *[other] at least { $hits } more hits
    } to destroy { $sapper }, and { $room ->
    [0] no attack is left for it
    [one] only 1 attack is left for it
   *[other] only { $room } attacks are left for it
    }.
hint-no-fit = You have { $room ->
    [one] one hit
   *[other] { $amount } hits
    } for the last { $health } health of { $sapper }. Every choice wastes too much.
hint-one-hit-each = That is because an attack hits each sapper only once.
hint-demand = It takes { $need } to cover { $sappers }, and you have { $have }.
hint-no-room = { $spare ->
    [0] You have { $pieces } left, and no room for so much without waste.
   *[other] You have { $pieces } left, and no room for so much without wasting more than { $spare }.
    }
hint-jammed = { $spare ->
    [0] You have { $stock } left. They never fit exactly.
   *[other] You have { $stock } left. They always waste more than { $spare }.
    }
hint-go-back = Go back to before attack { $attack }.
hint-take-back = Take back { $pieces } from { $sapper }.
hint-share = Cover { $sapper } with { $pieces }.
hint-shown-pieces = Each sapper now shows the pieces that it needs. Together they reach par.
hint-attack = A best plan goes on with { $hits }.
hint-moves-up = An attack deals its largest hits, even where less would do.
# One item of $hits in hint-attack.
hint-hit = { $damage } to sapper { $sapper }

## Hints in a tunnel

hint-too-early = That attack came too early. Later, the same attack bounces on to { $sapper }.
hint-later-bounce = In a best plan, a later glaive bounces across a gap to { $sapper }.
hint-once-gone = That glaive can only reach it once { $sappers } { $count ->
    [one] is
   *[other] are
    } gone.
hint-wrong-hit = That attack dealt a { $damage } to { $sapper }. From there, no way to par does that.
hint-gone-too-soon = That attack destroyed { $sapper } too soon. Every way to par keeps it for a later glaive.
hint-every-order-spills = { $spare ->
    [0] Whatever you do next, some damage is wasted, and you have none to spare.
   *[other] Whatever you do next, more than { $spare } damage is wasted.
    }
hint-first-to-go = In a best plan, { $sapper } is the first to go.
hint-start-on = Start the next attack on { $sapper }.
hint-shown-attack = { $side ->
    [left] Attack to the left, as the board shows.
    [right] Attack to the right, as the board shows.
   *[none] Attack only this sapper, as the board shows.
    } Press Apply to do it.

## The review of a battle

prize = { $optimal ->
    [one] You found the one best placement out of { $all }
   *[other] Only { $optimal } of the { $all } placements do this well
    }
prize-for-start = { $optimal ->
    [one] You found the only placement that can win
   *[other] Only { $optimal } of the { $all } placements can win
    }
prize-for-any = No placement scores more
prize-for-dashes = No plan scores more
rank = { $better ->
    [one] Only 1 of the { $all } placements does better than yours.
   *[other] { $better } of the { $all } placements do better than yours.
    }
potential = { $better ->
    [0] Your archers started in the right place. Better dashes reach par.
    [one] Even with the best dashes, this placement scores only { $most }. One placement does better.
   *[other] Even with the best dashes, this placement scores only { $most }. { $better } placements do better.
    }
# The gain or cost is measured against a plan that has only the earlier dashes. $score is kills or points.
dash-gained = The dash on tick { $tick } ({ $from }→{ $to }) gained { $score }.
dash-gained-nothing = The dash on tick { $tick } ({ $from }→{ $to }) gained nothing.
dash-cost = The dash on tick { $tick } ({ $from }→{ $to }) cost { $score }.
dash-prepared = The dash on tick { $tick } ({ $from }→{ $to }) prepared a later dash.
fate-killed = { $archers ->
    [one] The archer at { $slots } killed this monster on tick { $tick }.
   *[other] The archers at { $slots } killed this monster on tick { $tick }.
    }
fate-caught = { $kind ->
    [sheep] A burst scared this sheep away
    [keg] Another keg set this keg off
   *[monster] A burst killed this monster
    } on tick { $tick }.
fate-burst = { $count ->
    [0] Its keg burst, and took nothing.
    [one] Its keg burst, and took 1 neighbour.
   *[other] Its keg burst, and took { $count } neighbours.
    }
fate-bolted = { $archers ->
    [one] The archer at { $slots } shot at this sheep on tick { $tick }, and it bolted.
   *[other] The archers at { $slots } shot at this sheep on tick { $tick }, and it bolted.
    }
fate-home = This sheep got home on tick { $tick }.
fate-breached = { $most ->
    [0] This monster got through on tick { $tick }. Nobody shot at it.
   *[other] This monster got through on tick { $tick }. It needs { $needs } arrows at once, but never took more than { $most }.
    }
fate-marching = This monster is still marching.
# $tick is one of the tick- messages below.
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
tick-idle = Tick { $tick }: no monster is in reach.
tick-dash = Tick { $tick }: dashes from { $from } to { $to }, and shoots nothing.
tick-nearest = Tick { $tick }: shoots the monster in column { $column }, the nearest, at distance { $distance }.
tick-sheep = Tick { $tick }: shoots at a sheep, at distance { $distance }. The sheep bolts.
tick-tie = { $ties ->
    [right] Tick { $tick }: shoots the monster in column { $column }, the rightmost of { $count } at distance { $distance }.
   *[left] Tick { $tick }: shoots the monster in column { $column }, the leftmost of { $count } at distance { $distance }.
    }
# $shot is tick-nearest or tick-tie.
tick-wasted = { $shot } The arrow is wasted.

## Remarks on a level's design. With more than three monsters, $cells is only the first monster's cell.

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
remark-safe-sheep = { $count ->
    [1] Nothing can scare the sheep at { $cells }.
    [2] Nothing can scare the sheep at { $cells }.
    [3] Nothing can scare the sheep at { $cells }.
   *[other] Nothing can scare { $count } of the sheep, the first at { $cells }.
    }
remark-lone-kegs = { $count ->
    [1] Nothing stands next to the keg at { $cells }.
    [2] Nothing stands next to the kegs at { $cells }.
    [3] Nothing stands next to the kegs at { $cells }.
   *[other] Nothing stands next to { $count } kegs, the first at { $cells }.
    }
remark-spare-archer = A { $archer } adds nothing: par is the same without it.
remark-spare-dashes = { $needed ->
    [0] Dashing gains nothing: par is the same without it.
    [one] Only the first dash gains anything: par is the same with one.
   *[other] The last dash gains nothing: par is the same with { $needed }.
    }
unrated-dashes = Unrated, because it has a dash to spare.
unrated-size = Unrated, because { $why }.
unrated-kills = Unrated, because its optimum is under 6.
unrated-shields = Unrated, because half or more of its monsters carry shields.
unrated-optima = Unrated, because more than 5% of its placements are optimal.
unrated-attacks = Unrated, because par is under 3.

## Progress and settings files

file-damaged = { $name }.ron was damaged, and is set aside as { $aside }. There was no good copy to go back to.
file-restored = { $name }.ron was damaged, and is set aside as { $aside }. The last good copy is in use.
# $faults is a list of the setting- messages below.
file-mistyped = { $name }.ron: { $faults }. The rest of it is in use, and your version is set aside as { $aside }.
file-faults = { $earlier }; { $next }
file-missing = { $name }.ron was missing, so the last good copy is in use. To start afresh, delete { $name }.backup.ron too.
file-newer = { $name }.ron is from a newer version of the game. It is left untouched, so changes last only until you quit.
file-failed = { $name }.ron could not be read or saved: { $error }. The game goes on, and will try again.
setting-unknown = there is no setting called `{ $name }`
setting-mistyped = { $name ->
    [volume] volume takes a number from 0 to 100, not `{ $value }`, so it stays { $kept }
    [speed] speed takes Slow, Normal or Fast, not `{ $value }`, so it stays { $kept }
    [language] language takes System, English or Korean, not `{ $value }`, so it stays { $kept }
    [interface_scale] interface_scale takes a number from 50 to 150, not `{ $value }`, so it stays { $kept }
   *[switch] { $name } takes true or false, not `{ $value }`, so it stays { $kept }
    }

## Edits that would make a level trickier

suggest-tile = { $kind ->
    [empty] Clear { $cell }
    [shield] { $toughness } shields at { $cell }
    [sheep] Sheep at { $cell }
    [keg] Keg at { $cell }
   *[monster] Monster at { $cell }
    }
suggest-dashes = { $dashes ->
    [one] 1 dash
   *[other] { $dashes } dashes
    }
suggest-break = Break slot { $slot }
suggest-mend = Mend slot { $slot }
suggest-health = { $health } health for sapper #{ $sapper }
suggest-changes = Make { $count } changes

## The answer that a designer has pinned

answer-alone = Your answer is the only way to par.
answer-not-alone = Your answer reaches par, but it is not the only way.
answer-short = Your answer is not the best: it scores { $score }, and par is { $par }.
answer-illegal = Your answer does not fit this level. Undo, or pin a new one.

## Counts and short labels

kills = { $score ->
    [one] 1 kill
   *[other] { $score } kills
    }
# With sheep, a score is the kills plus the sheep that get home.
points = { $score ->
    [one] 1 point
   *[other] { $score } points
    }
stopped-and-home = { $stopped } stopped, { $home } home
attacks = { $attacks ->
    [one] 1 attack
   *[other] { $attacks } attacks
    }
difficulty = { $name ->
    [Easy] easy
    [Medium] medium
   *[Hard] hard
    }
castle = Castle
mutalisk = Mutalisk
tunnel = Tunnel
sheep-and-kegs = Sheep and kegs
percentage = { $percent }%
damage = −{ $damage }
damage-towards = { $side ->
    [left] ‹ −{ $damage }
   *[right] −{ $damage } ›
    }
no-hints = No hints
first-try = First try
# A level's error. Under the error is the line of the file, with ▶ at the position of the error.
error-in-line =
    { $error }
    { $line }  |  { $before }▶{ $after }

## Keys

key-enter = Enter
key-space = Space
key-escape = Esc
key-tab = Tab
key-delete = Delete
key-control = Ctrl+{ $key }
key-command = Cmd+{ $key }
key-shift = Shift+{ $key }

## Buttons on many screens

back = Back
continue = Continue
play = Play
levels = Levels
settings = Settings
undo = Undo
redo = Redo
dismiss = Dismiss
menu = Menu
delete = Delete
not-done = That did not work: { $error }
zoom = Zoom
zoom-in = Zoom in
zoom-out = Zoom out
# The names that a screen reader gives to the buttons beside a number.
step-down = { $name } −
step-up = { $name } +

## The title and the ending

window-title = Castle Defense
title =
    Castle
    Defense
motto = Place your archers. Make every arrow count.
see-the-ending = See the ending
level-editor = Level editor
how-to-play = How to play
quit = Quit
stars-of = { $stars } of { $all }
ending-title = Dawn
ending-perfect = The horde is gone, and no captain could have stopped one monster more. Your archers unstring their bows and go down to breakfast.
ending-story = The horde is gone, and the wall still stands. Over breakfast your archers argue about the battles that could have gone better.
ending-stars = { $stars } of { $all } stars
ending-no-hints = { $levels ->
    [one] No hints: 1 level
   *[other] No hints: { $levels } levels
    }
ending-first-try = { $levels ->
    [one] First try: 1 level
   *[other] First try: { $levels } levels
    }
thank-you = Thank you for playing.
daily-and-endless-levels = Daily and endless levels
to-the-title = Title
pack-ending = { $unsolved ->
    [0] That was the last level, and none is left to solve.
    [one] That was the last level, but one is still unsolved.
   *[other] That was the last level, but { $unsolved } are still unsolved.
    }
pack-was-by = This pack is by { $author }.
back-to-unsolved = Go back to an unsolved level
levels-of-pack = The pack's levels

## How to play

rule-aim-title = Aim
rule-aim = A battle runs in turns, called ticks. In each tick, every archer shoots the nearest monster in reach. Distance is steps up plus steps sideways.
rule-ties-title = Ties
rule-ties = If two monsters are equally near, an archer shoots the one on the side that it faces. The numbers in its reach show its order of choice.
rule-volley-title = One volley
rule-volley = All arrows land at once, so two can hit one monster. Then the survivors step towards the wall.
rule-shields-title = Shields
rule-shields = A monster with shields needs one arrow for each shield, all in the same tick. With too few arrows, it takes no damage.
rule-dash-title = Dashes
rule-dash = Some levels give you dashes. At the start of a tick, one archer may run to any free slot. It shoots nothing in that tick.
rule-sheep-title = Sheep
rule-sheep = In the dark, archers take a sheep for a monster. One arrow scares it off. A sheep that gets home scores 1, like a kill.
rule-kegs-title = Kegs
rule-kegs = A keg bursts when its carrier dies. It takes the eight cells around it: shields, sheep, and other kegs, which burst in turn.
rule-par-title = Par and stars
rule-par = Par is the best possible score. On some levels, a few monsters always get through. Reach par for three stars, or come close for one or two.
rule-mutalisk = Pick three sappers: they take 9, 3 and 1 damage. Destroy them all in as few attacks as you can. To plan ahead, lay each hit on a sapper as a piece.
rule-tunnel-title = Tunnels
rule-tunnel = In a tunnel, pick one sapper and a direction. It takes 9, and the next two living sappers that way take 3 and 1.
rule-keys =
    Arrows move the cursor, Enter places or picks, and Tab chooses an archer. A button shows its key if it has one.
    Ctrl+B (Cmd+B on a Mac) moves the focus from the board to the buttons, and back.
    On a large level, the wheel zooms, and Shift+arrows or a right-drag pans.
    .touch = Tap a slot to place an archer, or drag one. Pinch to zoom a board, and drag to pan it.

## Settings

volume = Volume
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
reduced-motion = Reduced motion
interface-scale = Interface scale
full-screen = Full screen
off = Off
on = On
language = Language
language-of-system = System

## Work that could not be saved

file-saved-now = { $name }.ron is saved now.
draft-not-stored = Your draft could not be stored: { $error }. It stays in My levels until you quit, and the game will try again.
quit-title = Quit?
could-not-be-saved = This could not be saved
losing-draft = Your draft “{ $name }”
losing-progress = Your latest progress
losing-settings = Your latest settings
make-room = Make room on the disk, and the game will save it and quit. Or go back, and copy a draft out of the editor.
use-newer-version = A newer version of the game has saved here, and this version does not write over its files. Play in the newer version to keep what you do.
stay = Stay
quit-anyway = Quit and lose it

## The list of levels

star-total = ★ { $stars } of { $all }
star-count = ★ { $stars }/{ $all }
chapter = Chapter { $number }: { $title }
side-path = Side path: { $title }
about-raids = By night the castle's own beast, the Mutalisk, raids the sappers who dig at the wall. You can finish the campaign without these levels.
daily-and-endless = Daily and endless
# The label of the button that opens the list of chapters.
chosen-page = { $page }  ▼
todays-castle = Today's castle
todays-dashes = Today's dashes
castle-with-dashes = Castle with dashes
deducible-castles = Castles that you can reason out
wild-castles = Wild castles, which take some trying
todays-mutalisk = Today's Mutalisk
short-date = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
    } { $day }
endless = Endless, { $difficulty }
round = Round { $round }
unsolved = Unsolved, { $difficulty }
# The next two messages are for a screen reader.
card-of-kind = { $kind }: { $title }
unsolved-round = { $mode ->
    [deducible] Unsolved round { $round } to reason out, { $difficulty }
    [dashes] Unsolved round { $round } with dashes, { $difficulty }
    [sheep] Unsolved round { $round } with sheep and kegs, { $difficulty }
    [tunnel] Unsolved tunnel round { $round }, { $difficulty }
    [Mutalisk] Unsolved Mutalisk round { $round }, { $difficulty }
   *[castle] Unsolved wild round { $round }, { $difficulty }
    }
last-level-failed = Your last level did not open: { $error }

## The daily puzzles

daily-puzzles = Daily puzzles
calendar = Calendar
streak = { $days ->
    [0] No streak yet
    [one] Streak: 1 day
   *[other] Streak: { $days } days
    }
about-streak = Solve any daily puzzle on its own day to keep the streak. Earlier days can be played at any time.
month-and-year = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
    } { $year }
weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
    }
earlier-month = Earlier month
later-month = Later month
share = Share
# $stars is three star characters. $mode is the kind of puzzle.
daily-result =
    Castle Defense, { $date }
    { $mode }: { $stars } in { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    }{ $undo ->
        [some] , with undo
       *[none] {""}
    }{ $hints ->
        [some] , with hints
       *[none] {""}
    }
result-copied = Your result is on the clipboard, with a link to the puzzle.

## Exporting and importing everything

export = Export
import = Import
about-export = Your progress, settings, levels and drafts, as one file. Importing one adds to what is here, and removes nothing.
export-holds = This file holds
export-levels = { $levels ->
    [0] No levels
    [one] 1 level
   *[other] { $levels } levels
    }
export-packs = { $count ->
    [one] 1 pack: { $names }
   *[other] { $count } packs: { $names }
    }
# The last item of $names in export-packs, when the list is shortened.
more-packs = { $count } more
export-drafts = { $count ->
    [one] 1 unsaved draft
   *[other] { $count } unsaved drafts
    }
export-progress = { $tried ->
    [0] No stars or marks
    [one] Stars and marks: 1 puzzle played, { $solved } solved
   *[other] Stars and marks: { $tried } puzzles played, { $solved } solved
    }
export-settings = Settings: { $names }
export-address = The web address that links lead to: { $address }
import-levels = Import only the levels
import-everything = Import everything
about-importing = { $levels ->
    [0] Import the file only if it is your own. Nothing here is removed, and you can undo an import.
   *[other] If the file is somebody else's, import only the levels. Nothing here is removed, and you can undo an import.
    }
imported-levels = { $levels ->
    [0] My levels already has all of these levels.
    [one] 1 new level is now in My levels.
   *[other] { $levels } new levels are now in My levels.
    }
undo-import = Undo import
about-undo-import = You can also undo this later, in Settings, until you close the game.
import-undone = The import is undone.
your-progress = Your progress
storage-is-temporary = This page shows the game in a frame, and there your browser erases your progress and levels when it closes. In a tab of its own, the game keeps them. Export and Import, in Settings, move them across.
open-in-own-tab = Open in a new tab
app-starts-empty = On the home screen, the game does not see what you did in the browser. To bring that here, open the game in the browser and press Export in its Settings. Then import that file here.
play-here = Play here
imported = Imported. Progress and settings are merged, with { $levels ->
    [0] no new level
    [one] 1 new level
   *[other] { $levels } new levels
    } and { $drafts ->
    [0] no new draft
    [one] 1 new draft
   *[other] { $drafts } new drafts
    }.
not-imported = Not imported, and nothing has changed: { $error }
not-exported = Not exported: { $error }
export-damaged = the file is damaged, or was cut short
export-newer = the file is from a newer version of the game
export-too-large = it is larger than the limit of { $mebibytes } MiB

## My levels

my-levels = My levels
new-castle-level = New castle level
new-mutalisk-level = New Mutalisk level
new-pack = New pack
show-folder = Folder
unpack = Unpack
packs = Packs
loose-levels = Levels
unsaved-work = Unsaved work
recently-opened = Recently opened
# $from is a file's name, or a word which says that the level came from a link or was pasted.
recent = { $name } ({ $from })
error-of-level = Level { $number }: { $error }
empty-pack = This pack has no levels yet. Start one here, or move one in with the ··· on its card.
numbered = { $number }. { $name }
card-rating = { $difficulty }, par { $par }
card-par = par { $par }
level-count = { $count ->
    [one] 1 level
   *[other] { $count } levels
    }
levels-by = { $count ->
    [one] 1 level, by { $author }
   *[other] { $count } levels, by { $author }
    }
levels-with-errors = { $count ->
    [one] 1 level
   *[other] { $count } levels
    }; { $faulty ->
    [one] 1 error
   *[other] { $faulty } errors
    }
pack-facts = { $levels }   { $stars }
rename = Rename
name-and-author = Name and author
author = Author
duplicate = Duplicate
copy-of = { $name } (copy)
place-in-pack = Place in the pack
place-of = { $number } of { $count }
move-to = Move to
no-pack = No pack
deleted = Moved to the trash.
restored = It is now in My levels.
undo-restore = Undo restore
trash = Trash
about-trash = { $count ->
    [0] The trash is empty.
   *[other] What you delete stays here until you empty the trash.
    }
restore = Restore
empty-trash = Empty the trash
confirm-empty-trash = This deletes all of these for good. It cannot be undone.
delete-for-good = Delete for good
keep-them = Keep them
all-opened = Show all ({ $count })
about-received = The game keeps each link and paste that you open, until you delete it.
# The next two messages are for a screen reader.
restore-named = Restore { $name }
delete-named = Delete { $name }
moved = Moved.
undone = Undone.
undo-new-pack = Undo new pack
undo-rename = Undo rename
undo-duplicate = Undo duplicate
undo-unpack = Undo unpack
undo-delete = Undo delete
undo-move = Undo move
# The next five messages are for a screen reader.
more-for = More for { $name }
move-earlier = Move { $name } earlier
move-later = Move { $name } later
move-to-pack = Move to { $name }
open-again = Open { $name } again
kept-in-folder = Levels that you save are kept in { $folder }
kept-in-browser = Levels that you save are kept in this browser
unsaved = Unsaved
open-elsewhere = Open elsewhere

## Opening and sending levels and packs

open = Open
open-a-level = Open a level
levels-and-packs = Levels and packs
no-file-dialog = The system opened no file dialog. On Linux, install xdg-desktop-portal or zenity. You can also drop a file on the window, or paste its text.
saved-without-dialog = The system opened no file dialog, so the file is saved as { $path }
not-opened = Not opened: { $error }
received-not-stored = This could not be stored: { $error }. You can play it now, but keep its link or its file to open it again.
pack-has-errors = { $count ->
    [one] One level of this pack cannot be read. The pack's page has its error.
   *[other] { $count } levels of this pack cannot be read. The pack's page has their errors.
    }
keep = Keep
keep-in-my-levels = Keep in My levels
kept = { $name } is now in My levels.
kept-before = { $name } is already in My levels.
has-other-version = { $changes ->
    [0] My levels already has { $name }. This version has the same levels, but their order or their comments differ.
    [one] My levels already has { $name }. In this version, 1 level differs.
   *[other] My levels already has { $name }. In this version, { $changes } levels differ.
    }
update-pack = Update my pack
keep-both = Keep both
about-update = An update moves your version to the trash. You keep the stars of every puzzle that has not changed.
pack-updated = { $name } is updated.
level-is-new = New
level-is-changed = Changed
level-is-removed = Removed
send = Send
sending-level = It opens ready to play, and shows no answer.
sending-pack = { $count ->
    [one] Its one level opens ready to play, and shows no answer.
   *[other] Its { $count } levels open ready to play, and show no answers.
    }
send-comments = Send the comments too
comments-are-left-out = The comments in its text are left out, because they may give the solution away.
comments-are-sent = The comments in its text go with it.
cannot-be-sent = It cannot be sent: { $error }
sending-without-drafts = { $count ->
    [one] One level has unsaved changes, and they are not sent. To send them, open the level and save it first.
   *[other] { $count } levels have unsaved changes, and they are not sent. To send them, open each level and save it first.
    }
open-draft = Open { $name }
copy-link = Copy a link
link-copied = The link is on the clipboard.
save-as-file = Save as one file
download = Download as one file
link-too-long = Its link has { $length } characters, and a chat may cut it after { $safe }. The file is safer.
link-to-paste = Your friend pastes the link into any copy of the game. With a web address below, it opens in a browser.
link-to-page = The link opens it in a browser. It can also be pasted into any copy of the game.
link-base = The game's web address, if it has one

## Playing a castle level or a Mutalisk level

campaign-level = Level { $number }
raid-level = Raid { $number }
pack-level = { $pack }, { $number } of { $count }
go-raiding = Side path: a raid
daily-level = Daily puzzle, { $date }
endless-level = Endless, { $difficulty }, round { $round }
draft-level = Draft
edit = Edit
edit-a-copy = Edit a copy
confirm-edit = The editor shows this level's answer. Press again to go ahead.
rules = Rules
reset = Reset
retry = Retry
hint = Hint
more = More
previous-step = Previous step
next-step = Next step
why = Why?
close = Close
next-level = Next level
done = Done
solved = Solved!
par-caption = Par
bring-back = Your earlier attempts

## Playing a castle level

fight = Fight!
pause = Pause
step = Step
skip = Skip
replay = Replay
speed-now = Speed: { $speed }
compare = Compare
one-board = One board
pick-two = Pick any two to compare
the-optimum = The best answer
# This message is for a screen reader.
attempt = { $score }: { $plan }
show-the-answer = Show the answer
apply = Apply
watch = Watch
kills-caption = Kills
score-caption = Score
home-caption = Home
perfect-caption = Perfect
horde-caption = Horde
horde = { $monsters } + { $sheep } sheep
monsters-caption = Monsters
tick-caption = Tick
breaches-caption = Got through
short = { $missing } short
working-out-par = Working out par
no-par = This level has no par and no hints: { $cause }.
working-out-a-hint = Working out a hint
finding-the-nearest = Finding the best answer
archer-legend = { $ties ->
    [none] Range { $range }
    [right] Range { $range }; faces right
   *[left] Range { $range }; faces left
    }
shield-legend = Needs { $needs } arrows at once
sheep-legend = Scores 1 if it gets home. Any arrow scares it off.
keg-legend = Bursts when shot, and takes the 8 cells around it.
point-at-a-monster = Point at a monster, or press ↑, to see who can shoot it and when.
    .touch = Tap a monster to see who can shoot it and when.
prospects = The numbers show when your next archer has { $kind ->
    [sheep] this sheep
   *[monster] this monster
    } in reach from each slot.
who-can-shoot = { $archers ->
    [0] No archer on the wall can shoot it.
   *[other] { $needs ->
        [1] These archers can shoot it:
       *[other] It needs { $needs } arrows at once. These archers can shoot it:
    }
    }
who-can-scare = { $archers ->
    [0] No archer on the wall has this sheep in reach.
   *[other] These archers have this sheep in reach, and have to be kept busy:
    }
keg-would-take = If it burst now, this keg would take { $monsters ->
    [0] no other monster
    [one] 1 other monster
   *[other] { $monsters } other monsters
    }{ $sheep ->
    [0] {""}
   *[other] , and scare { $sheep } sheep
    }.
on-ticks = { $count ->
    [one] tick { $ticks }
   *[other] ticks { $ticks }
    }
span = { $first }–{ $last }
how-to-pencil = { $by ->
    [keys] Press Enter to note who should shoot it.
   *[pointer] Click to note who should shoot it.
    }
    .touch = Tap again to note who should shoot it.
pencilled-job = { $tick ->
    [0] Your note shows who should shoot it.
   *[other] Your note shows who should shoot it, on tick { $tick }.
    } { $by ->
    [keys] Enter changes the note.
   *[pointer] Click to change the note.
    }
    .touch = { $tick ->
        [0] Your note shows who should shoot it.
       *[other] Your note shows who should shoot it, on tick { $tick }.
    } Tap again to change the note.
pencilled-let-go = Your note says to let it through. { $by ->
    [keys] Enter erases the note.
   *[pointer] Click to erase the note.
    }
    .touch = Your note says to let it through. Tap again to erase the note.
erase-pencil = Erase my notes
cross-out-slots = Cross out slots
how-to-cross-out = Click a slot to mark it as wrong for this archer. Crosses are only your notes.
    .touch = Tap a slot to mark it as wrong for this archer. Crosses are only your notes.
keep-crosses = Keep these crosses
look-ahead = Look ahead
look-back = Look back a tick
look-further = Look ahead a tick
point-at-a-piece = Point at a monster or an archer, or press ↑ and ↓, to see what happened to it.
    .touch = Tap a monster or an archer to see what happened to it.
best-by-slot = Best possible score with an archer here
timeline = Timeline
earlier = Earlier
later = Later
wasted-arrow = wasted arrow
idle-archer = nothing to shoot
breach = got through
sheep-bolted = sheep bolted
hinted-tick = The board shows tick { $tick } of your battle
supposed-tick = The board shows tick { $tick } of another battle
first-difference = The two battles first differ on tick { $tick }
no-difference = The archers stand differently, but they shoot the same monsters
your-score = Yours: { $score }
other-score = Your other attempt: { $score }
optimum-score = The best answer: { $score }
other-board = Show the other
# A label over a piece, with a no-break space at each end.
tag = { "\u00A0" }{ $words }{ "\u00A0" }
tag-shots = { $shots ->
    [one] 1 shot
   *[other] { $shots } shots
    }
tag-this-one = this one
tag-archer = { $ties ->
    [right] { $range } →
   *[left] { $range }
    }

## Dashes

next-tick = Next tick
run-on = Finish
tick-back = Back a tick
take-over = Play from tick { $tick }
    .touch = From tick { $tick }
rewind-to-tick = Rewind to tick { $tick }
back-to-placing = Back to placing
dashes-left = { $left ->
    [0] No dash left
    [one] 1 dash left
   *[other] { $left } dashes left
    }
dashes-planned = { $spare ->
    [0] No dash left
    [one] 1 dash left
   *[other] { $spare } dashes left
    } ({ $planned } planned)
go-back-for-more = Go back for more
tick = tick { $tick }
tick-in-short = t{ $tick }
token = { $from }→{ $to }
short-token = →{ $to }
token-with-tick = t{ $tick }: { $token }
short-dash = { $from }→{ $to } on tick { $tick }
take-off-dash = Remove the dash on tick { $tick }
optimum-with-dashes = The best answer: { $score }, with { $dashes }
dash-legend = Dashing costs a shot
will-die-legend = Dies in this tick
will-breach-legend = Gets through in this tick
will-bolt-legend = Bolts in this tick

## Playing a Mutalisk level

attacks-caption = Attacks
over = { $attacks } over
sapper = Sapper { $sapper }
sapper-number = { "#" }{ $sapper }
health-change = { $now }→{ $after }
rewind = Rewind to attack { $attack }
your-attacks = Your attacks
best-plan = Best plan
a-best-plan = A best plan
prize-for-raid = { $spare ->
    [0] You wasted no damage at all
   *[other] No raid takes fewer attacks
    }
by-hand = Attack by hand
# The next two messages are for a screen reader.
pile = Take up a { $damage }
take-back-piece = Take back a { $damage } from sapper { $sapper }
times = ×{ $count }
piece-times = { $count ->
    [one] { $damage }
   *[other] { $damage }×{ $count }
    }
# Joins the pieces that are listed under a sapper.
pieces-beside = { $start }  { $next }
spare-damage = Damage that you may waste: { $spare }
overspilled = You waste { $over } damage too much
pieces-spent = You have used all the attacks of par. Undo, or finish by hand.
play-pieces = Play the pieces
attacks-left = Attacks left for par: { $attacks }
# This message is for a screen reader.
attack-towards = { $side ->
    [left] Attack to the left
   *[right] Attack to the right
    }

## Prompts on the first levels

coach-place = Click the wall below a monster to put an archer there.
    .touch = Tap the wall below a monster to put an archer there.
coach-place-others = The archer shoots each monster that enters its lit area. Place the other archers.
coach-fight = All set. Press Fight!
coach-reach = These bows reach two steps, up or sideways. Place an archer to see its reach.
coach-both-sides = An archer covers both sides. It shoots into the cell with the lowest number first.
coach-drag = No archer reaches the dark column. Drag an archer to move it.
coach-crowd = An archer shoots once in each turn, or tick. So a crowd needs more than one archer.
coach-first-shots = Point at an archer to see its first target. Fight, or ask for a hint.
    .touch = The archer that you placed last shows its first target. Fight, or ask for a hint.
coach-look-ahead = Slide the bar of ticks to look ahead. The horde marches, and nobody shoots.
coach-pencil = Point at a monster to see who can shoot it. Click it to note who should.
    .touch = Tap a monster to see who can shoot it. Tap it again to note who should.
coach-stamps = Each fallen monster shows who shot it, and on which tick. Retry, and move an archer.
coach-ticks = In each turn, or tick, the archers shoot. Then the monsters take a step.
coach-par = You reached par, the best possible score. On to the next level!
coach-par-alone = You reached par, the best possible score.
coach-timeline = Par! Drag along the timeline to see how it went.
coach-retry = Skulls mark the ones that got through. Retry, and move an archer.
coach-inspect = Point at a monster to see what happened to it, or press Hint to learn why.
    .touch = Tap a monster to see what happened to it, or press Hint to learn why.
coach-dash-place = Here an archer can dash to another slot during the battle. First place them all.
coach-dash-fight = Press Fight. The battle will wait for you before each tick.
coach-dash-who = The board shows what this tick will do. Play it with Next tick, or click an archer to make it dash.
    .touch = The board shows what this tick will do. Play it with Next tick, or tap an archer to make it dash.
coach-dash-where = Now click the slot that it should run to.
    .touch = Now tap the slot that it should run to.
coach-dash-go = The archer shoots nothing while it runs. Press Next tick, or click the slot again to cancel the dash.
    .touch = The archer shoots nothing while it runs. Press Next tick, or tap the slot again to cancel the dash.
coach-dash-hinted = The board shows the tick that the hint is about. Click the board to return to your battle.
    .touch = The board shows the tick that the hint is about. Tap the board to return to your battle.
coach-dash-spent = No dash is left, so the battle runs on. Click any tick on the timeline to go back to it.
    .touch = No dash is left, so the battle runs on. Tap any tick on the timeline to go back to it.
coach-dash-par = You reached par, the best possible score.
coach-dash-again = Click the tick where it went wrong, and play on from there. Or Retry, to move the archers.
    .touch = Tap the tick where it went wrong, and play on from there. Or Retry, to move the archers.
coach-sheep = Sheep are coming home, but in the dark your archers take them for goblins. Let no arrow hit one.
coach-sheep-cover = An archer shoots only the nearest target. A sheep is safe while a monster is nearer.
coach-kegs = A keg bursts when it is shot, and takes all inside its line. Point at one to see what it would take.
    .touch = A keg bursts when it is shot, and takes all inside its line. Tap one to see what it would take.
coach-nine = The castle's Mutalisk raids the horde's sappers. Click the sapper that should take 9 damage.
    .touch = The castle's Mutalisk raids the horde's sappers. Tap the sapper that should take 9 damage.
coach-three = The shot bounces. Click another sapper for 3 damage.
    .touch = The shot bounces. Tap another sapper for 3 damage.
coach-one = And a last one for 1 damage.
coach-undo = Destroy them all in no more attacks than par. The pieces show the hits that you have left. Undo costs no stars.
coach-take-a-piece = Each piece is one hit that you have left. Pick one up to plan with it. That costs nothing.
coach-lay-it = Now click a sapper to lay the piece on its health. Or drag along the sappers to lay several.
    .touch = Now tap a sapper to lay the piece on its health. Or drag along the sappers to lay several.
coach-cover-all = Cover all of each sapper's health. Click a piece under a sapper to take it back.
    .touch = Cover all of each sapper's health. Tap the pieces under a sapper to take one back.
coach-play-pieces = It all fits. Press Play the pieces.
coach-tunnel = Here the glaive bounces along the row: 9, then 3, then 1. Click the left or right half of a sapper to send it that way.
    .touch = Here the glaive bounces along the row: 9, then 3, then 1. Swipe from a sapper to send it left or right.
coach-tunnel-gap = A glaive flies past fallen sappers, so it reaches farther. Undo costs no stars.
coach-fewest = Par is the fewest attacks possible. If you took more, Hint finds the attack that went wrong.

## The editor's tools

editor = Editor
tools = Tools
untitled = Untitled
name = Name
brief = Brief
brush = { $kind ->
    [empty] Eraser
    [shield] { $toughness } shields
    [sheep] Sheep
    [keg] Keg
   *[monster] Monster
    }
select = Select
deselect = Deselect
select-first = First select a cell, to say where.
insert = Insert
row = Row
column = Column
shift = Move
mirror = Mirror
scenery = Scenery
scenery-name = { $name ->
   *[Meadow] Meadow
    [Autumn] Autumn
    [Marsh] Marsh
    [Camp] Camp
    [Ruins] Ruins
    [Desert] Desert
    [Snow] Snow
    [Crystals] Crystals
    [Mushrooms] Mushrooms
    [Pasture] Pasture
    [Quarry] Quarry
    [Embers] Embers
    [Night] Night
    }
difficulty-caption = Difficulty
not-set = not set
rows = Rows
columns = Columns
dashes = Dashes
range-and-ties = Range and side
add = Add
left = left
right = right
remove = Remove
add-a-sapper = Add a sapper
make-a-tunnel = Make it a tunnel
leave-the-tunnel = Leave the tunnel
steps-of-ten = Hold Shift for steps of ten.
start-another = Start another level
previous-level = Previous level
not-possible = Not possible: { $why }.
# The remaining messages of this section are for a screen reader.
insert-on-side = Insert { $side }
shift-way = Move { $way }
range-of = Range of archer { $archer }
ties-of = Ties of archer { $archer }
remove-archer = Remove archer { $archer }
health-of = Health of sapper { $sapper }
remove-sapper = Remove sapper { $sapper }

## The editor's rating of a level

paint-some-monsters = Paint some monsters: drag on the field, and erase with the right button. A click on the wall breaks it. After every stroke, you see here how the level plays.
    .touch = Paint some monsters: tap or drag on the field. A tap on the wall breaks it. After every stroke, you see here how the level plays.
par-of-castle = Par: { $score }
par-in-attacks = { $attacks ->
    [one] Par: 1 attack
   *[other] Par: { $attacks } attacks
    }
ways-without-dashes = { $count ->
    [one] Only 1 placement reaches par.
   *[other] { $count } placements reach par.
    }
# $plans is plans or countless-plans.
ways-with-dashes = { $plans }, from { $placements ->
    [one] 1 placement
   *[other] { $placements } placements
    }.
ways-of-raid = { $plans }, and { $spare } damage may be wasted.
plans = { $count ->
    [one] Only 1 plan reaches par
   *[other] { $count } plans reach par
    }
countless-plans = At least { $count } plans reach par
obvious-play = { $off ->
    [0] The obvious play reaches it.
   *[other] The obvious play misses it by { $off }.
    }
is-deducible = Deducible at depth { $depth }: { $depth ->
    [one] each clue is about 1 monster.
   *[other] a clue is about { $depth } monsters at most.
    }
depth = Depth { $depth }.
is-not-deducible = Not deducible: the clues leave too many placements to try.
has-no-clues = Not deducible: { $why }.
show-clues = Show the clues
hide-clues = Hide the clues
pin-answer = Pin as the answer
unpin-answer = Unpin
best-plan-of-placements = { $placements ->
    [one] The only placement. Its best plan: { $plan }.
   *[other] One of { $placements } placements. Its best plan: { $plan }.
    }
show-obvious-play = Show the obvious play
shown-score = { $score }, { $off ->
    [0] par
   *[other] { $off } short
    }
shown-rank = { $number } of { $count }
shown-obvious = The obvious play
shown-pinned = Your answer
shown-trial = Your try
survivors = { $count ->
    [one] 1 monster gets through
   *[other] { $count } monsters get through
    }
points-lost = { $count ->
    [one] 1 point is lost
   *[other] { $count } points are lost
    }
# The next three messages are for a screen reader.
previous-placement = Previous placement
next-placement = Next placement
placements-with-score = Placements that score { $score }
par-by-dashes = Par by the number of dashes
par-with-dashes = { $dashes }: { $par }
best-of-placements = { $placements ->
    [one] The archers stand in the only placement.
   *[other] One of { $placements } placements. Click a bar, or drag an archer, to see another.
    }
    .touch = { $placements ->
        [one] The archers stand in the only placement.
       *[other] One of { $placements } placements. Step through them, or drag an archer, to see another.
    }
best-attacks = Best: { $attacks }
obvious-attacks = Obvious: { $attacks }
solving = Solving
make-it-trickier = Make it trickier
make-it-deducible = Make it deducible
trying-edits = Trying edits
trying-more-dashes = Trying more dashes
no-suggestion = No suggestion was found.

## The editor's files

save = Save
save-as = Save as
elsewhere = Elsewhere
save-as-was-closed = Not saved: the Save as page was closed before a place was chosen.
pack = Pack
saved-as = Saved as { $path }
not-saved = Not saved: { $error }. No file was changed, and your draft is still here.
not-saved-yet = Not saved yet
file-with-changes = Unsaved: { $file }
discard = Discard
confirm-discard = This drops all your unsaved changes. Press again to go ahead.
discarded = Changes discarded. Undo brings them back.
conflict = The file changed on disk while you were editing. Which do you want?
save-as-copy = Save mine as a copy
load-the-file = Load the file
overwrite-the-file = Overwrite the file
draft-back = Your unsaved work is back.
draft-gone = That draft has changed since it was listed.
draft-copied = Another window has this draft, so this is a copy.
copied-from-pack = This is a copy. Save puts it in My levels, and leaves the pack's file as it is.

## The clipboard, and the page around the game in a browser

copy = Copy
paste = Paste
cut = Cut
region-copied = The region is on the clipboard.
region-too-large = Not pasted: that region is larger than the field.
level-copied = The level is on the clipboard, as RON.
not-copied = Not copied: { $error }
nothing-to-paste = Not pasted: there is no text on the clipboard.
page-copy-by-hand = Not copied: the browser does not let this page use the clipboard. Copy it from here.
page-paste-by-hand = The browser does not let this page read the clipboard. Paste the level here.
page-download-by-hand = If no download has started, the page around the game does not allow one. Copy the file's text from here. The game opens it when you paste it.
page-open-by-hand = The page around the game does not let it open a tab. Copy this address into a new tab.
page-not-a-file = That could not be read. A browser takes a .ron file, but no folder.
page-no-full-screen = The browser refused full screen.
page-work-at-risk = Your latest work could not be stored, so starting again loses it.
page-graphics-lost = The browser took the game's graphics away.
page-start-again = Start again
page-drafts = Your drafts, to copy
page-close = Close

## Errors in a level or a file. Each message is shown after a colon. The command line prints these messages too.

error-zip = this is a zip archive; unpack it first
error-empty-folder = there is no .ron file in this folder
error-at = { $place }: { $cause }
error-too-large = it is larger than the limit of 1 MiB
error-encoding = this is not valid { $encoding } text; save it as UTF-8
error-zero-byte = text has no zero bytes; if this is UTF-16 without its byte-order mark, save it as UTF-8
error-link-too-large = the link's level is larger than the limit of 1 MiB
error-link-damaged = the link is damaged or was cut short; ask for the whole link
error-link-empty = this web address holds no level; a link to a level has #level= in it
error-is-export = this is an export of a player's progress and levels, not a level; import it in the game's Settings
error-is-progress = this is a player's progress, not a level; import it in the game's Settings
error-is-saved-data = this is the game's file of settings or of a draft, not a level; to move those, use Export in Settings
error-is-pack = this is a pack, where one level is wanted; pick one with --level N, or use Keep in the game to make a file of each
error-is-judge-text = this is judge text, not a level; `castle-defense import castle` or `import mutalisk` turns it into one
error-many-cases = it holds { $count } cases; copy just one
error-no-such-level = there is no level { $number }: it has { $count ->
    [one] 1 level
   *[other] { $count } levels
    }
error-pack-too-large = the pack would be larger than the limit of 1 MiB
error-pack-levels = a pack has 1 to { $most } levels, not { $levels }
error-comma-after-level = expected a comma after this level
error-level-before-comma = expected a level before this comma
error-bare-return = lines end in a bare carriage return; save the file with LF or CRLF line endings
error-no-level = there is no level here; one starts with Castle( or Mutalisk(
marks-of-row = a row takes . or 0 for empty, 1 to 8 for a monster, s for a sheep and * for a keg
marks-of-wall = the wall takes . for open and # for broken
error-space = a space: { $legend }
error-mark = unknown mark { $mark }: { $legend }
number-of-dashes = the count of dashes
number-of-archers = a count of archers
number-range = a range
number-health = a target's health
error-quoted-side = write Left or Right without quotes
error-word = unknown word `{ $word }`; write { $known }
list-either = { $start } or { $next }
error-quoted-choice = write the { $field }'s name without quotes
error-choice = unknown { $field } `{ $word }`; did you mean `{ $likely }`? There are { $all }
error-quoted-number = { $what } is a number, written without quotes
error-number = { $what } is a whole number from { $least } to { $most }, not { $text }
error-field = unknown field `{ $found }`; did you mean `{ $likely }`? The fields here are { $all }
error-field-missing = the field `{ $field }` is missing
error-field-twice = the field `{ $field }` is given twice
error-comma = expected a comma before this
error-text = expected text in straight double quotes
error-backslash = inside text, write a backslash twice
error-list = expected a list in square brackets
error-list-end = expected a comma, or ] to end the list
error-colon = expected a colon after the field's name
error-fields-end = expected a comma, or ) to end the fields
error-name = expected a name here, such as Castle, Mutalisk or a field's name
error-archers = expected archers such as (count: 3, range: 2)
error-fields = expected fields in round brackets
error-end = the text ends before the level does
error-trailing = there is more text after the end; a file holds one level, or one Pack of them
error-value = expected a number, a list or text in double quotes, not { $mark }
error-nested-comment = this comment is never closed: each /* inside it needs a */ of its own
error-open-comment = this comment is never closed with */
error-no-opening-quote = the text before this has no opening quote
error-too-deep = brackets are nested too deeply
error-curly-closing = this closing quote is curly; text needs straight double quotes
error-no-closing-quote = this text has no closing quote
error-inner-quote = this quote ends the text; inside text, write one as \"
error-single-quotes = text needs straight double quotes, not single ones
error-curly-quotes = text needs straight double quotes, not curly ones
error-hash = a comment starts with //, not with #
error-equals = a field's name is followed by a colon, not by =
error-semicolon = a level has no semicolons; commas go between its parts
error-wide-comma = write a plain comma here
error-braces = levels and archers take round brackets, and lists take square ones
error-backticks = backticks are no part of a level; leave out the code fence
error-open-bracket = the text ends here, but { $bracket } is never closed
error-wrong-bracket = this { $closer } does not close { $bracket }; a bracket is missing or extra
error-extra-bracket = this { $closer } has nothing to close
bracket = the { $opener } on line { $line }
error-or-answer = { $cause }. If line { $line } is an answer, put a word before it
number-sizes = a line of rows, columns and range
number-of-targets = the number of targets
error-no-case = there is no case here; one starts with { $start }
error-many-numbers = too many numbers: the case ends before this
error-note = the case ends before this; give a note a line of its own
number-of-rows = the number of rows
number-of-columns = the number of columns for three archers
number-common-range = the range
number-cell = a cell
error-few-numbers = too few numbers: { $what } is missing
error-rows = a field has 1 to { $most } rows, not { $found }
error-columns = a field has 1 to { $most } columns, not { $found }
error-ragged = row { $row } is { $found } wide, but row 1 is { $expected } wide
error-toughness = a monster needs at most { $most } arrows
error-wall = the wall is { $found } wide, but the field is { $expected } wide
error-roster = a level has 1 to { $most } archers, not { $found }
error-range = a range is 1 to { $most }
error-no-room = the wall has too few open slots: { $slots } for a roster of { $archers }
error-placements = these archers have { $found } placements on this wall, and the limit is { $most }
error-dashes = a level has 0 to { $most } dashes, not { $found }
error-large-for-dashes = a level with dashes is limited to { $most } { $what ->
    [rows] rows
    [columns] columns
    [range] steps of range
   *[placements] placements
    }, not { $found }
cut-something = Take out a dash, an archer or some rows, or shorten the ranges
cut-all-dashes = Take out the dashes, since the archers can stop every monster without one
error-positions = its dashes lead to more than { $millions } million positions, which is the solver's limit. { $advice }
error-not-solved = the level was not solved: { $cause }. With --no-limit, the solver goes on
error-targets = a level has 1 to { $most } targets, not { $found }
error-health = a target has 1 to { $most } health
error-tunnel = tunnel is true or false, without quotes, not { $text }
error-tunnel-targets = a tunnel has at most { $most } targets, not { $found }
error-tunnel-health = the targets of a tunnel have at most { $most } health in all, not { $found }
error-gone = that is no longer part of the level
error-changed = { $name } has changed or gone in the meantime
error-newer-file = { $name }.ron here is from a newer version of the game
error-conflict = the file has changed on disk
error-no-file = there is no such file
error-dangling = this link leads nowhere
error-read-only = the file is read-only
error-blocked = the browser blocks this page's storage
error-full = the browser's storage is full
error-level-gone = it no longer has a level { $number }
