### The window's texts in Korean, translated by a language model. `en/game.ftl` explains each message's arguments.
### `JOSA($word, "을", "를")` gives the particle that agrees with a word or a number.
###
### archer 궁수, monster 적, shield 방패병, wall 성벽, slot 자리, tick 턴, dash 질주, par 만점, placement 배치,
### sapper 공병, piece 조각, spare damage 여유 피해, to spill 낭비하다, raid 습격, draft 초안

## Lists and names

list-middle = { $start }, { $next }
list-end = { $start }, { $last }
sentences = { $start } { $next }
two-words = { $first } { $second }
cell = { $row }행 { $column }열
cell-in-list = { $cell }
archer = { $ties ->
    [right] 사거리 { $range }짜리 오른손잡이 궁수
   *[left] 사거리 { $range }짜리 궁수
    }

## What a hint calls the pieces

this-monster = { $kind ->
    [shield] 이 방패병
    [keg] 이 화약통
    [sheep] 이 양
   *[monster] 이 적
    }
these-monsters = 이 적 { $count }명
monster-from = { $cell }에서 출발한 { $kind ->
    [shield] 방패병
    [keg] 화약통
    [sheep] 양
   *[monster] 적
    }
monsters-from = { $cells }에서 출발한 적
monsters-in = { $columns }의 적 { $count }명
these-archers = { $count ->
    [1] 이 궁수
   *[other] 이 { $count }명의 궁수
    }
archers-at = { $slots }번 자리의 궁수
an-archer = { $archer }
archer-on = { $slots }의 { $archer }
bow = { $bow ->
    [long] 긴 활을 든 궁수
    [short] 짧은 활을 든 궁수
   *[other] 동그라미 친 궁수
    }
these-slots = { $count ->
    [1] 이 자리
   *[other] 이 { $count }개의 자리
    }
numbered-slots = { $slots }번 자리
this-dash = 이 질주
numbered-dash = { $tick }턴에 { $from }번에서 { $to }번으로 가는 질주
these-sappers = { $count ->
    [1] 이 공병
   *[other] 이 공병 { $count }명
    }
numbered-sappers = { $sappers }번 공병
many-sappers = 공병 { $count }명

## Clues

clue-one = 누군가는 { $monsters }을 쏘아야 합니다. 그러니 { $count ->
    [1] { $slots }에
   *[other] { $slots } 중 한 곳에
    } 궁수가 섭니다.
clue-only-reach = { $monsters }에게는 { $archer }만 닿습니다. 그 궁수는 { $count ->
    [1] { $slots }에
   *[other] { $slots } 중 한 곳에
    } 섭니다.
clue-only-free = { $monsters }을 맡을 수 있는 것은 { $archer }뿐입니다. { $count ->
    [1] { $slots }에
   *[other] { $slots } 중 한 곳에
    } 섭니다.
clue-shield = { $monsters }은 화살 { $needs }발을 동시에 맞아야 합니다. 그러니 { $choices ->
    [0] { $slots } 모두에
   *[other] { $slots } 중 { $needs }곳에
    } 궁수가 섭니다.
clue-crowd = { $monsters }을 막으려면 화살 { $needs }발이 필요합니다. 파란 자리의 숫자는 거기서 쏠 수 있는 화살 수입니다.
clue-crowd-slots = { $monsters }을 막으려면 화살 { $needs }발이 필요합니다. { $slots }에서만 쏠 수 있습니다.
clue-crosses = { $earlier ->
    [0] ×표를
   *[other] 진한 ×표를
    } 보세요. 거기에 궁수를 세우면, 지금까지 살펴본 적에게 쏠 화살이 모자랍니다.
clue-sheep = 붉은 자리에 선 궁수는 { $sheep }을 쏘게 됩니다. 먼저 쏠 적이 없기 때문입니다.
clue-sheep-slots = { $sheep }은 화살을 맞으면 안 됩니다. 그래서 { $posts }는 안 됩니다.
clue-sheep-crosses = 그 양은 집에 와야 합니다. { $earlier ->
    [0] ×표를
   *[other] 진한 ×표를
    } 보세요. 그 궁수는 거기에 설 수 없습니다.
clues-end = { $candidates ->
    [1] 단서는 여기까지입니다. 모든 단서에 맞는 배치는 하나뿐입니다. 찾아보세요.
   *[other] 단서는 여기까지입니다. 모든 단서에 맞는 배치는 { $candidates }가지뿐입니다. 전투를 머릿속으로 따라가 보세요.
    }
proof-candidate = { $number ->
    [1] 모든 단서에 맞는 배치는 { $count }가지뿐입니다. 이 배치는 실패합니다. 왜일까요?
   *[other] 이 배치도 모든 단서에 맞지만 실패합니다.
    }
proof-step = { $count }단계 중 { $number }단계.
proof-only-winner = 남은 배치는 이것뿐이고, 하나도 놓치지 않습니다.
proof-winner = { $earlier ->
    [0] 이 배치는 모든 단서에 맞고, 하나도 놓치지 않습니다.
   *[other] 이 배치도 하나도 놓치지 않습니다.
    }
proof-too-many = 단서는 여기까지인데, 아직 배치가 { $count }가지 남습니다. 플레이어가 하나씩 해 보아야 합니다.
placements-left = 가능한 배치가 { $count }가지 남았습니다.
needs-no-guess = 찍지 않고 추리만으로 풀 수 있는 레벨입니다.
no-clues-dashes = 질주가 있습니다
no-clues-not-perfect = 만점이어도 적이나 양을 놓치므로, 확실한 것이 없습니다
too-many-rows = 12행을 넘습니다
too-many-monsters = 적과 양이 30을 넘습니다
too-many-placements = 배치가 30,000가지를 넘습니다

## Castle hints

hint-optimal = { $score }, 만점입니다. 이보다 나은 배치는 없습니다.
hint-short = 만점까지 { $missing }{ JOSA($missing, "이", "가") } 모자랍니다.
hint-none-right = { $placed ->
    [1] 배치한 궁수를 옮겨야 합니다.
   *[other] 아직 올바른 자리에 선 궁수가 없습니다.
    }
hint-all-right = { $placed ->
    [1] 배치한 궁수는 올바른 자리에 있습니다.
   *[other] 배치한 궁수는 모두 올바른 자리에 있습니다.
    }
hint-some-right = 궁수 { $placed }명 중 { $right }명은 이미 올바른 자리에 있습니다.
hint-easy-to-miss = { $monsters }은 놓치기 쉽지만, 만점을 받으려면 막아야 합니다. 여기서 시작하세요.
hint-easy-to-scare = { $sheep }은 놀라 달아나기 쉽지만, 만점을 받으려면 집에 와야 합니다. 여기서 시작하세요.

columns-listed = { $columns }열
columns-between = { $left }~{ $right }열
shots = { $shots }발
useful-shots = 통하는 화살 { $shots }발

hint-unreached = { $monsters }에게 닿는 궁수가 없습니다.
hint-unbroken = { $monsters }은 궁수 { $needs }명이 동시에 쏘아야 합니다. { $tick ->
    [1] 그만큼이 함께 닿는 턴이 없습니다.
   *[other] { $tick }턴부터는 그만큼이 함께 닿지 않습니다.
    }
hint-outnumbered = { $monsters }은 { $archers }만 막을 수 있는데, 쏠 수 있는 것은 { $shots }뿐입니다.
hint-outnumbered-from = { $tick ->
    [1] { $monsters }에게 쏠 수 있는 것은 { $shots }뿐입니다. 그것으로는 모자랍니다.
   *[other] { $tick }턴부터 { $monsters }에게 쏠 수 있는 것은 { $shots }뿐입니다. 그것으로는 모자랍니다.
    }
hint-no-shot = { $tick ->
    [1] { $monsters }을 쏠 기회가 어느 궁수에게도 없습니다.
   *[other] { $tick }턴부터는 { $monsters }을 쏠 기회가 어느 궁수에게도 없습니다.
    }

hint-bounced = { $monster }은 화살 { $needs }발을 동시에 맞아야 하는데, { $tick }턴에는 { $archers }만 쏩니다.
hint-busy = { $archers }도 방패병에게 닿지만, 다른 적을 먼저 노립니다.
hint-futile = { $tick }턴에 { $archers }가 { $monster }에게 화살을 낭비합니다. { $needs }발을 동시에 맞혀야 쓰러지는 적입니다.
hint-doubled = { $tick }턴에 { $archers }가 모두 { $monster }을 쏩니다. { $needs }발이면 충분합니다.
hint-needed = { $archer }의 화살은 { $monsters }에게 필요했습니다.
hint-shield = { $monster }을 쓰러뜨리느라 { $tick }턴에 { $archers }가 모두 묶입니다.
hint-misaimed = { $tick }턴에 { $archers }는 { $monster }을 쏩니다. { $why }.
hint-tie = { $archer }에게는 { $monsters }의 거리가 같았습니다. 그럴 때는 더 { $side ->
    [right] 오른쪽
   *[left] 왼쪽
    }에 있는 적을 쏩니다.
could-wait = 나중에 쏘아도 되는 적이었습니다
others-job = 다른 궁수가 맡을 수 있는 적이었습니다
hint-needless = { $tick }턴에 { $archers }는 { $monster }을 쏩니다. 그냥 보내는 편이 나은 적입니다.
hint-next-to-a-keg = { $tick }턴에 { $archers }는 화약통 옆에 있는 { $monster }을 쏩니다.
hint-too-many = { $tick }턴에 { $archers }가 저마다 가장 가까운 적을 쏩니다. 그중 한 발은 다른 곳에 필요했습니다.
hint-it-gets-through = 그래서 방패병이 성벽을 돌파합니다.
hint-gets-through = 그러면 { $monsters }이 성벽을 돌파합니다.
hint-leaves = 그러면 { $monsters }에게 쏠 화살이 { $arrows }발밖에 남지 않습니다.
hint-tally = 모두 { $lost }명을 놓칩니다. 만점을 받으려면 { $allowed }명까지만 놓쳐야 합니다.
hint-tally-of-points = 모두 { $lost }점을 잃습니다. 만점을 받으려면 { $allowed }점까지만 잃어야 합니다.

## Hints about sheep and kegs

hint-cover-falls = { $tick }턴에 { $monster }이 쓰러집니다. 그 뒤에 양이 숨어 있었습니다.
hint-sheep-is-next = 그 적이 없으니 다음은 { $sheep }입니다. { $tick }턴에 { $archer }가 쏩니다.
hint-sheep-is-nearest = { $tick }턴에 { $archer }에게 { $sheep }보다 가까운 것은 없습니다.
hint-sheep-tie = 똑같이 가까운 목표가 또 있습니다. 거리가 같으면 { $archer }는 { $side ->
    [right] 오른쪽
   *[left] 왼쪽
    }을 쏩니다.
hint-sheep-bolts = 양이 달아납니다. { $tick }턴에 그 궁수는 다른 적을 쏘거나 다른 곳에 있어야 합니다.
hint-burst-scares = { $tick }턴에 { $keg }이 터집니다. { $sheep }이 놀라 달아납니다.
hint-nothing-stops = 화살도 폭발도 { $monster }을 막지 못합니다.
hint-keg-could = { $tick }턴까지 { $keg }을 쏘면 폭발로 막을 수 있습니다.
hint-other-comes-first = { $tick }턴에 { $archer }의 사거리에 들지만, { $other }이 먼저입니다.
hint-keg-unreached = 그때까지 그 화약통에 닿는 궁수가 없습니다.
hint-too-few-reach = { $needs ->
    [1] 그 적에게 닿는 궁수가 없습니다.
   *[other] 화살 { $needs }발이 동시에 필요한데, 닿는 궁수가 모자랍니다.
    }

## The last steps of a castle hint

hint-job = { $needs ->
    [1] { $monster }을 { $tick }턴에 쏠 방법을 찾아보세요.
   *[other] { $monster }에게 { $tick }턴에 화살 { $needs }발을 맞힐 방법을 찾아보세요.
    }
hint-move = { $archer }를 옮기세요.
hint-place = 다음으로 { $archer }를 배치하세요.
hint-put = { $slot }에 세우세요.
hint-swap = { $slot }에, 거기 있는 궁수 대신 세우세요.
hint-shown-answer = { $dashes ->
    [0] 파란 동그라미가 정답입니다. 그대로 하려면 ‘적용’을 누르세요.
   *[other] 그림의 질주가 정답입니다. 그대로 하려면 ‘적용’을 누르세요.
    }
hint-answer = 최선의 배치: { $placement }.
placement-of-alike = { $slots }번 자리에 궁수
placement-of-one = { $slot }번 자리에 { $archer }

## Hints on a level with dashes

hint-plan-is-optimal = 지금 작전으로 만점 { $par }{ JOSA($par, "을", "를") } 달성합니다. 그대로 진행하세요.
hint-placement-will-do = 이 배치로 만점 { $par }{ JOSA($par, "을", "를") } 낼 수 있습니다. 지금 작전대로라면 { $score }점입니다.
hint-still-in-reach = 아직 만점 { $par }{ JOSA($par, "을", "를") } 낼 수 있습니다. 지금 작전대로라면 { $score }점입니다.
hint-lost-by-placement = 어떻게 질주해도 이 배치로는 { $most }점이 한계입니다. 만점은 { $par }점입니다.
hint-lost-by-waiting = { $tick }턴에 누군가 질주해야 했습니다. 그 뒤로는 { $most }점이 한계였습니다. 만점은 { $par }점입니다.
hint-lost-by-dashing = { $tick }턴의 질주가 실수였습니다. 그 뒤로는 { $most }점이 한계였습니다. 만점은 { $par }점입니다.
hint-at-best = { $count ->
    [0] 여기서는 어떤 질주도 소용없습니다. 다음 단계에서 이유를 보여 줍니다.
   *[other] 그림처럼 가장 잘 질주해도 모자랍니다. 다음 단계에서 이유를 보여 줍니다.
    }
hint-at-best-with = 여기서 가능한 최선의 작전({ $dashes })으로도 모자랍니다.
hint-gives-up-a-shot = { $dash } 때문에 꼭 쏘아야 할 한 발을 놓칩니다.
hint-too-late = { $dash }로는 너무 늦게 도착합니다.
hint-too-soon = { $dash }는 자리를 너무 일찍 비웁니다.
hint-when = { $count ->
    [0] { $tick }턴에 질주하세요.
   *[other] { $ticks }턴의 질주를 취소하고, { $tick }턴에 질주하세요.
    }
hint-other-dash = { $count ->
    [0] { $tick }턴에 질주하되, 지금과 다르게 하세요.
   *[other] { $ticks }턴의 질주를 취소하세요. { $tick }턴에는 질주하되, 지금과 다르게 하세요.
    }
hint-take-off = { $ticks }턴의 질주를 취소하세요.
hint-runner = { $archer }가 질주합니다.
hint-run-to = { $slot }로 달려갑니다.
hint-whole-plan = 최선의 작전: { $plan }.
plan = { $placement } / { $dashes }
plan-dashes = { $count ->
    [0] 질주 없음
   *[other] { $dashes } 질주
    }
plan-dash = { $tick }턴에 { $from }번에서 { $to }번으로

## Mutalisk hints

amount = { $count ->
    [0] 0개
    [1] 한 개
    [2] 두 개
    [3] 세 개
    [4] 네 개
    [5] 다섯 개
    [6] 여섯 개
    [7] 일곱 개
    [8] 여덟 개
    [9] 아홉 개
    [10] 열 개
    [11] 열한 개
    [12] 열두 개
   *[other] { $count }개
    }
pieces = { $damage ->
    [0] 조각 { $amount }
   *[other] { $damage }짜리 { $amount }
    }
hint-done = 공격 { $attacks }회로 끝내 만점을 달성했습니다.
many-pieces = { $damage }짜리 { $count }개
hint-in-reach = 아직 만점을 받을 수 있습니다. 공격은 { $left }회 남았습니다.
hint-layout-works = 지금 놓인 조각 그대로 만점이 됩니다. 실행하세요.
hint-spilled = { $spare ->
    [0] { $attack }번째 공격에서 만점을 놓쳤습니다. 여유가 전혀 없는데 피해 { $spill }{ JOSA($spill, "을", "를") } 낭비했습니다.
   *[other] { $attack }번째 공격에서 만점을 놓쳤습니다. 여유가 { $spare }뿐인데 피해 { $spill }{ JOSA($spill, "을", "를") } 낭비했습니다.
    }
hint-slip = { $attack }번째 공격 뒤로는 만점을 받을 수 없었습니다.
hint-not-so = 아직 만점을 받을 수 있지만, 조각을 옮겨야 합니다.
overloaded = 한 번의 공격은 같은 공병을 한 번만 맞힙니다. 공격 { $attacks }회로는 { $sapper }에게 조각 { $pieces }개를 쓸 수 없습니다.
hint-too-little = 낭비가 너무 많습니다. 덮이지 않은 체력이 { $health }인데, 남은 조각의 피해는 { $damage }뿐입니다.
hint-too-tough = { $sapper }은 { $hits ->
    [1] 한 대 더
   *[other] 적어도 { $hits }대 더
    } 맞아야 하는데, { $room ->
    [0] 여기에 쓸 공격이 남지 않았습니다
   *[other] 여기에 쓸 공격은 { $room }회뿐입니다
    }.
hint-no-fit = { $sapper }의 남은 체력 { $health }{ JOSA($health, "을", "를") } 조각 { $amount } 이내로 덮어야 합니다. 어떻게 해도 낭비가 너무 큽니다.
hint-one-hit-each = 한 번의 공격은 같은 공병을 한 번만 맞히기 때문입니다.
hint-demand = { $sappers }을 덮으려면 { $need }가 필요한데, 가진 것은 { $have }입니다.
hint-no-room = { $spare ->
    [0] { $pieces }가 남았는데, 낭비 없이 다 놓을 곳이 없습니다.
   *[other] { $pieces }가 남았는데, 어디에 놓아도 다 놓으면 낭비가 { $spare }{ JOSA($spare, "을", "를") } 넘습니다.
    }
hint-jammed = { $spare ->
    [0] { $stock }가 남았습니다. 어떻게 놓아도 딱 맞지 않습니다.
   *[other] { $stock }가 남았습니다. 어떻게 놓아도 낭비가 { $spare }{ JOSA($spare, "을", "를") } 넘습니다.
    }
hint-go-back = { $attack }번째 공격 전으로 돌아가세요.
hint-take-back = { $sapper }에게서 { $pieces }를 회수하세요.
hint-share = { $sapper }을 { $pieces }로 덮으세요.
hint-shown-pieces = 공병마다 필요한 조각을 표시했습니다. 이대로 하면 만점입니다.
hint-attack = 최선의 다음 공격: { $hits }.
hint-moves-up = 작은 피해로 충분하더라도 공격은 큰 피해부터 들어갑니다.
hint-hit = { $sapper }번 공병에게 { $damage }

## Hints in a tunnel

hint-too-early = 그 공격은 너무 일렀습니다. 나중에 하면 같은 공격이 { $sapper }까지 튕깁니다.
hint-later-bounce = 최선의 작전에서는 나중의 공격이 빈자리를 건너 { $sapper }까지 튕깁니다.
hint-once-gone = 그 공격은 { $sappers }이 쓰러진 뒤에야 닿습니다.
hint-wrong-hit = 그 공격은 { $sapper }에게 피해 { $damage }{ JOSA($damage, "을", "를") } 입혔습니다. 거기서 그렇게 해서는 만점이 나오지 않습니다.
hint-gone-too-soon = 그 공격은 { $sapper }을 너무 일찍 쓰러뜨렸습니다. 만점을 받으려면 나중까지 남겨 두어야 합니다.
hint-every-order-spills = { $spare ->
    [0] 이제는 어떻게 해도 피해가 낭비되는데, 여유가 전혀 없습니다.
   *[other] 이제는 어떻게 해도 피해를 { $spare }보다 많이 낭비합니다.
    }
hint-first-to-go = 최선의 작전에서는 { $sapper }이 가장 먼저 쓰러집니다.
hint-start-on = 다음 공격은 { $sapper }에게서 시작하세요.
hint-shown-attack = { $side ->
    [left] 화면에 보이는 대로 왼쪽으로 공격하세요.
    [right] 화면에 보이는 대로 오른쪽으로 공격하세요.
   *[none] 화면에 보이는 대로 이 공병만 공격하세요.
    } 적용을 누르면 바로 공격합니다.

## The review of a battle

prize = { $optimal ->
    [1] 배치 { $all }가지 중 단 하나뿐인 정답을 찾았습니다
   *[other] 배치 { $all }가지 중 { $optimal }가지만 이만큼 해냅니다
    }
prize-for-start = { $optimal ->
    [1] 이길 수 있는 단 하나의 배치를 찾았습니다
   *[other] 배치 { $all }가지 중 { $optimal }가지만 이길 수 있습니다
    }
prize-for-any = 이보다 점수가 높은 배치는 없습니다
prize-for-dashes = 이보다 점수가 높은 작전은 없습니다
rank = 배치 { $all }가지 중 { $better }가지가 이보다 낫습니다.
potential = { $better ->
    [0] 시작 배치는 맞습니다. 질주를 더 잘 쓰면 만점입니다.
   *[other] 질주를 가장 잘 써도 이 배치로는 { $most }점이 한계입니다. 더 나은 배치가 { $better }가지 있습니다.
    }
dash-gained = { $tick }턴의 질주({ $from }→{ $to })로 { $score }{ JOSA($score, "을", "를") } 더했습니다.
dash-gained-nothing = { $tick }턴의 질주({ $from }→{ $to })로 얻은 것이 없습니다.
dash-cost = { $tick }턴의 질주({ $from }→{ $to })로 { $score }{ JOSA($score, "을", "를") } 놓쳤습니다.
dash-prepared = { $tick }턴의 질주({ $from }→{ $to })는 다음 질주의 발판이 되었습니다.
fate-killed = { $tick }턴에 { $slots }번 자리의 궁수가 처치했습니다.
fate-caught = { $tick }턴에 { $kind ->
    [sheep] 폭발에 놀라 달아났습니다
    [keg] 다른 화약통의 불이 옮겨붙었습니다
   *[monster] 폭발에 휩쓸려 쓰러졌습니다
    }.
fate-burst = { $count ->
    [0] 화약통이 터졌지만 휩쓸린 것은 없습니다.
   *[other] 화약통이 터져 옆의 { $count }칸이 휩쓸렸습니다.
    }
fate-bolted = { $tick }턴에 { $slots }번 자리의 궁수가 쏜 화살에 놀라 달아났습니다.
fate-home = { $tick }턴에 집에 왔습니다.
fate-breached = { $most ->
    [0] { $tick }턴에 성벽을 돌파했습니다. 아무도 이 적을 쏘지 않았습니다.
   *[other] { $tick }턴에 성벽을 돌파했습니다. 화살 { $needs }발을 동시에 맞아야 쓰러지는데, 한 턴에 최대 { $most }발만 맞았습니다.
    }
fate-marching = 아직 다가오는 중입니다.
archer-story =
    { $slot }번 자리, { $archer }
    { $shots }발 중 { $wasted }발 낭비, { $idle }턴 대기.
    { $tick }
tick-idle = { $tick }턴: 닿는 적이 없습니다.
tick-dash = { $tick }턴: { $from }번에서 { $to }번 자리로 질주하느라 쏘지 않습니다.
tick-nearest = { $tick }턴: 가장 가까운 { $column }열의 적을 쏩니다. 거리는 { $distance }입니다.
tick-sheep = { $tick }턴: 거리 { $distance }의 양을 쏩니다. 양이 달아납니다.
tick-tie = { $ties ->
    [right] { $tick }턴: 거리가 { $distance }인 적 { $count }명 중 가장 오른쪽인 { $column }열의 적을 쏩니다.
   *[left] { $tick }턴: 거리가 { $distance }인 적 { $count }명 중 가장 왼쪽인 { $column }열의 적을 쏩니다.
    }
tick-wasted = { $shot } 이 화살은 낭비됩니다.

## Remarks on a level's design

remark-unreachable = { $count ->
    [1] { $cells }의 적에게는 아무도 닿지 않습니다.
    [2] { $cells }의 적에게는 아무도 닿지 않습니다.
    [3] { $cells }의 적에게는 아무도 닿지 않습니다.
   *[other] 아무도 닿지 않는 적이 { $count }명 있습니다. 첫 번째는 { $cells }입니다.
    }
remark-unbreakable = { $count ->
    [1] { $cells }의 방패병은 어떤 배치로도 쓰러뜨릴 수 없습니다.
    [2] { $cells }의 방패병은 어떤 배치로도 쓰러뜨릴 수 없습니다.
    [3] { $cells }의 방패병은 어떤 배치로도 쓰러뜨릴 수 없습니다.
   *[other] 어떤 배치로도 쓰러뜨릴 수 없는 방패병이 { $count }명 있습니다. 첫 번째는 { $cells }입니다.
    }
remark-safe-sheep = { $count ->
    [1] { $cells }의 양은 달아날 일이 없습니다.
    [2] { $cells }의 양은 달아날 일이 없습니다.
    [3] { $cells }의 양은 달아날 일이 없습니다.
   *[other] 달아날 일이 없는 양이 { $count }마리 있습니다. 첫 번째는 { $cells }입니다.
    }
remark-lone-kegs = { $count ->
    [1] { $cells }의 화약통 옆에 아무것도 없습니다.
    [2] { $cells }의 화약통 옆에 아무것도 없습니다.
    [3] { $cells }의 화약통 옆에 아무것도 없습니다.
   *[other] 옆에 아무것도 없는 화약통이 { $count }개 있습니다. 첫 번째는 { $cells }입니다.
    }
remark-spare-archer = { $archer } 한 명은 없어도 됩니다. 빼도 만점이 같습니다.
remark-spare-dashes = { $needed ->
    [0] 질주로 얻는 것이 없습니다. 질주가 없어도 만점이 같습니다.
    [1] 첫 질주만 쓸모가 있습니다. 한 번만 질주해도 만점이 같습니다.
   *[other] 마지막 질주는 쓸모가 없습니다. { $needed }회만 질주해도 만점이 같습니다.
    }
unrated-dashes = 남는 질주가 있어 난이도를 매기지 않습니다.
unrated-size = 난이도를 매기지 않습니다. { $why }.
unrated-kills = 만점이 6보다 작아 난이도를 매기지 않습니다.
unrated-shields = 적의 절반 이상이 방패병이라 난이도를 매기지 않습니다.
unrated-optima = 만점인 배치가 5%를 넘어 난이도를 매기지 않습니다.
unrated-attacks = 만점이 3보다 작아 난이도를 매기지 않습니다.

## Progress and settings files

file-damaged = { $name }.ron 파일이 손상되어 { $aside } 파일로 따로 옮겨 두었습니다. 되돌릴 온전한 사본은 없었습니다.
file-restored = { $name }.ron 파일이 손상되어 { $aside } 파일로 따로 옮겨 두었습니다. 마지막 온전한 사본을 사용합니다.
file-mistyped = { $name }.ron: { $faults }. 나머지는 그대로 사용하며, 원래 내용은 { $aside } 파일로 따로 옮겨 두었습니다.
file-faults = { $earlier }. { $next }
file-missing = { $name }.ron 파일이 없어서 마지막 온전한 사본을 사용합니다. 처음부터 시작하려면 { $name }.backup.ron 파일도 지우세요.
file-newer = { $name }.ron 파일은 더 새로운 버전의 게임이 만든 것입니다. 파일은 건드리지 않으므로, 바뀐 내용은 종료하면 사라집니다.
file-failed = { $name }.ron 파일을 읽거나 저장하지 못했습니다: { $error }. 게임은 계속되며, 나중에 다시 시도합니다.
setting-unknown = `{ $name }` 설정은 없습니다
setting-mistyped = { $name ->
    [volume] volume 값은 0~100의 수여야 하므로 `{ $value }` 대신 기존 값({ $kept })을 씁니다
    [speed] speed 값은 Slow, Normal, Fast 중 하나여야 하므로 `{ $value }` 대신 기존 값({ $kept })을 씁니다
    [language] language 값은 System, English, Korean 중 하나여야 하므로 `{ $value }` 대신 기존 값({ $kept })을 씁니다
    [interface_scale] interface_scale 값은 50~150의 수여야 하므로 `{ $value }` 대신 기존 값({ $kept })을 씁니다
   *[switch] { $name } 값은 true나 false여야 하므로 `{ $value }` 대신 기존 값({ $kept })을 씁니다
    }

## Edits that would make a level trickier

suggest-tile = { $kind ->
    [empty] { $cell } 비우기
    [shield] { $cell }에 방패 { $toughness }개
    [sheep] { $cell }에 양
    [keg] { $cell }에 화약통
   *[monster] { $cell }에 적
    }
suggest-dashes = 질주 { $dashes }회
suggest-break = { $slot }번 자리 무너뜨리기
suggest-mend = { $slot }번 자리 고치기
suggest-health = { $sapper }번 공병의 체력을 { $health }{ JOSA($health, "으로", "로") }
suggest-changes = { $count }군데 바꾸기

## The answer that a designer has pinned

answer-alone = 고정한 정답이 만점을 받는 유일한 방법입니다.
answer-not-alone = 고정한 정답으로 만점을 받지만, 다른 방법도 있습니다.
answer-short = 고정한 정답이 최선이 아닙니다. 결과는 { $score }, 만점은 { $par }입니다.
answer-illegal = 고정한 정답이 이 레벨에 맞지 않습니다. 되돌리거나 새로 고정하세요.

## Counts and short labels

kills = { $score }명 처치
points = { $score }점
stopped-and-home = 적 { $stopped }명 처치, 양 { $home }마리 귀가
attacks = 공격 { $attacks }회
difficulty = { $name ->
    [Easy] 쉬움
    [Medium] 보통
   *[Hard] 어려움
    }
castle = 성
mutalisk = 뮤탈리스크
tunnel = 땅굴
sheep-and-kegs = 양과 화약통
percentage = { $percent }%
damage = −{ $damage }
damage-towards = { $side ->
    [left] ‹ −{ $damage }
   *[right] −{ $damage } ›
    }
no-hints = 힌트 없이
first-try = 한 번에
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

back = 뒤로
continue = 이어 하기
play = 플레이
levels = 레벨
settings = 설정
undo = 되돌리기
redo = 다시 실행
dismiss = 닫기
menu = 메뉴
delete = 삭제
not-done = 실패했습니다: { $error }
zoom = 크기
zoom-in = 확대
zoom-out = 축소
step-down = { $name } −
step-up = { $name } +

## The title and the ending

window-title = 캐슬 디펜스
title =
    캐슬
    디펜스
motto = 궁수를 배치하세요. 한 발도 헛되지 않게.
see-the-ending = 엔딩 보기
level-editor = 레벨 편집기
how-to-play = 게임 방법
quit = 종료
stars-of = { $stars } / { $all }
ending-title = 새벽
ending-perfect = 적의 무리는 물러갔고, 어떤 지휘관도 이보다 하나라도 더 막지는 못했을 것입니다. 궁수들은 활시위를 풀고 아침을 먹으러 내려갑니다.
ending-story = 적의 무리는 물러갔고, 성은 아직 굳건합니다. 궁수들은 아침을 먹으며 더 잘 싸울 수 있었던 전투를 두고 옥신각신합니다.
ending-stars = 별 { $all }개 중 { $stars }개
ending-no-hints = 힌트 없이 푼 레벨 { $levels }개
ending-first-try = 한 번에 푼 레벨 { $levels }개
thank-you = 플레이해 주셔서 고맙습니다.
daily-and-endless-levels = 오늘의 퍼즐과 무한 모드
to-the-title = 처음 화면
pack-ending = { $unsolved ->
    [0] 마지막 레벨이었습니다. 남은 레벨 없이 모두 풀었습니다.
   *[other] 마지막 레벨이었습니다. 아직 풀지 못한 레벨이 { $unsolved }개 있습니다.
    }
pack-was-by = { $author } 님이 만든 팩입니다.
back-to-unsolved = 못 푼 레벨로
levels-of-pack = 이 팩의 레벨

## How to play

rule-aim-title = 조준
rule-aim = 턴마다 궁수는 사거리 안에서 가장 가까운 적을 쏩니다. 거리는 세로와 가로 칸 수의 합입니다.
rule-ties-title = 거리가 같을 때
rule-ties = 거리가 같은 적이 여럿이면 궁수는 자기가 바라보는 쪽의 적을 고릅니다. 사거리 안의 숫자는 고르는 순서입니다.
rule-volley-title = 일제 사격
rule-volley = 화살은 모두 동시에 꽂히므로 두 발이 한 적에게 몰릴 수 있습니다. 살아남은 적은 성 쪽으로 한 칸 다가옵니다.
rule-shields-title = 방패
rule-shields = 방패병은 같은 턴에 방패 수만큼 화살을 맞아야 쓰러집니다. 그보다 적으면 아무 소용이 없습니다.
rule-dash-title = 질주
rule-dash = 질주를 쓸 수 있는 레벨도 있습니다. 턴이 시작될 때 궁수 한 명이 빈자리 어디로든 달려갈 수 있고, 그 턴에는 쏘지 못합니다.
rule-sheep-title = 양
rule-sheep = 어둠 속에서 궁수는 양을 적으로 봅니다. 화살 한 발이면 양은 달아납니다. 집에 온 양은 처치처럼 1점입니다.
rule-kegs-title = 화약통
rule-kegs = 화약통을 든 적이 쓰러지면 둘레 여덟 칸이 휩쓸립니다. 방패병도 양도 휩쓸리고, 다른 화약통은 이어서 터집니다.
rule-par-title = 만점과 별
rule-par = 만점은 낼 수 있는 가장 높은 점수입니다. 몇 명은 놓칠 수밖에 없는 레벨도 있습니다. 만점이면 별 셋, 가까우면 별 한두 개를 받습니다.
rule-mutalisk = 공병 셋을 골라 차례로 9, 3, 1의 피해를 입힙니다. 가장 적은 공격으로 모두 쓰러뜨리세요. 피해 조각을 체력 위에 놓아 보며 계획할 수 있습니다.
rule-tunnel-title = 땅굴
rule-tunnel = 땅굴에서는 공병 하나와 방향을 고릅니다. 그 공병이 9, 그쪽으로 살아 있는 다음 두 공병이 3과 1의 피해를 입습니다.
rule-keys =
    방향키로 커서를 옮기고, Enter로 놓거나 고르며, Tab으로 궁수를 바꿉니다. 단축키가 있는 버튼에는 그 키가 적혀 있습니다.
    Ctrl+B(Mac에서는 Cmd+B)를 누르면 포커스가 판에서 버튼으로 옮겨 가고, 다시 누르면 돌아옵니다.
    큰 레벨에서는 휠로 확대하고, Shift+방향키나 오른쪽 버튼 드래그로 화면을 옮깁니다.
    .touch = 자리를 누르면 궁수가 서고, 끌어서 옮길 수도 있습니다. 두 손가락으로 확대하고, 끌어서 화면을 옮깁니다.

## Settings

volume = 음량
speed = 속도
speed-slow = 느리게
speed-normal = 보통
speed-fast = 빠르게
reduced-motion = 움직임 줄이기
interface-scale = 화면 배율
full-screen = 전체 화면
off = 끔
on = 켬
language = 언어
language-of-system = 시스템

## Work that could not be saved

file-saved-now = 이제 { $name }.ron 파일이 저장되었습니다.
draft-not-stored = 초안을 저장하지 못했습니다: { $error }. 종료하기 전까지는 내 레벨에 남아 있으며, 나중에 다시 시도합니다.
quit-title = 종료할까요?
could-not-be-saved = 저장하지 못한 것이 있습니다
losing-draft = 초안 “{ $name }”
losing-progress = 최근 진행 상황
losing-settings = 최근 설정
make-room = 디스크에 빈 공간을 만들면 게임이 저장을 마치고 종료합니다. 아니면 돌아가서 편집기에서 초안을 복사해 두세요.
use-newer-version = 더 새로운 버전의 게임이 여기에 저장했으므로, 이 버전은 그 파일을 덮어쓰지 않습니다. 기록을 남기려면 새 버전에서 플레이하세요.
stay = 돌아가기
quit-anyway = 버리고 종료

## The list of levels

star-total = ★ { $stars } / { $all }
star-count = ★ { $stars }/{ $all }
chapter = { $number }장: { $title }
side-path = 외전: { $title }
about-raids = 밤이 되면 성의 야수 뮤탈리스크가 성벽 밑을 파는 공병들을 습격합니다. 풀지 않아도 본편을 끝낼 수 있습니다.
daily-and-endless = 오늘의 퍼즐·무한 모드
chosen-page = { $page }  ▼
todays-castle = 오늘의 성
todays-dashes = 오늘의 질주
castle-with-dashes = 질주가 있는 성
deducible-castles = 추리로 풀리는 성
wild-castles = 이것저것 해 보아야 하는 성
todays-mutalisk = 오늘의 뮤탈리스크
short-date = { $month }월 { $day }일
endless = 무한 모드, { $difficulty }
round = { $round }라운드
unsolved = 못 푼 라운드, { $difficulty }
card-of-kind = { $kind }: { $title }
unsolved-round = { $mode ->
    [deducible] 못 푼 추리 { $round }라운드, { $difficulty }
    [dashes] 못 푼 질주 { $round }라운드, { $difficulty }
    [sheep] 못 푼 양과 화약통 { $round }라운드, { $difficulty }
    [tunnel] 못 푼 땅굴 { $round }라운드, { $difficulty }
    [Mutalisk] 못 푼 뮤탈리스크 { $round }라운드, { $difficulty }
   *[castle] 못 푼 성 { $round }라운드, { $difficulty }
    }
last-level-failed = 마지막으로 하던 레벨을 열지 못했습니다: { $error }

## The daily puzzles

daily-puzzles = 오늘의 퍼즐
calendar = 달력
streak = { $days ->
    [0] 아직 연속 기록 없음
   *[other] { $days }일 연속
    }
about-streak = 그날의 퍼즐을 하나라도 그날 안에 풀면 연속 기록이 이어집니다. 지난 퍼즐은 언제든 풀 수 있습니다.
month-and-year = { $year }년 { $month }월
weekday = { $day ->
    [1] 월
    [2] 화
    [3] 수
    [4] 목
    [5] 금
    [6] 토
   *[7] 일
    }
earlier-month = 이전 달
later-month = 다음 달
share = 공유
daily-result =
    캐슬 디펜스 { $date }
    { $mode }: { $stars } { $tries }번 도전{ $undo ->
        [some] , 되돌리기 사용
       *[none] {""}
    }{ $hints ->
        [some] , 힌트 사용
       *[none] {""}
    }
result-copied = 결과와 퍼즐 링크를 클립보드에 복사했습니다.

## Exporting and importing everything

export = 내보내기
import = 가져오기
about-export = 진행 상황, 설정, 레벨, 초안을 파일 하나에 담습니다. 가져오면 지금 있는 것에 더해질 뿐, 아무것도 지워지지 않습니다.
export-holds = 이 파일에 든 것
export-levels = 레벨 { $levels }개
export-packs = 팩 { $count }개: { $names }
more-packs = 그 밖에 { $count }개
export-drafts = 저장하지 않은 초안 { $count }개
export-progress = 별과 표식: 플레이한 퍼즐 { $tried }개, 해결한 퍼즐 { $solved }개
export-settings = 설정: { $names }
export-address = 링크가 가리킬 웹 주소: { $address }
import-levels = 레벨만 가져오기
import-everything = 모두 가져오기
about-importing = { $levels ->
    [0] 내 파일일 때만 가져오세요. 지금 있는 것은 지워지지 않으며, 가져오기는 취소할 수 있습니다.
   *[other] 다른 사람의 파일이라면 레벨만 가져오세요. 지금 있는 것은 지워지지 않으며, 가져오기는 취소할 수 있습니다.
    }
imported-levels = { $levels ->
    [0] 이 레벨들은 모두 내 레벨에 이미 있습니다.
   *[other] 새 레벨 { $levels }개를 내 레벨에 넣었습니다.
    }
undo-import = 가져오기 취소
about-undo-import = 게임을 닫기 전까지는 나중에 설정에서도 취소할 수 있습니다.
import-undone = 가져오기를 취소했습니다.
your-progress = 진행 상황
storage-is-temporary = 이 페이지는 게임을 프레임 안에 보여 주며, 여기서는 브라우저를 닫으면 진행 상황과 레벨이 지워집니다. 별도의 탭에서는 지워지지 않습니다. 설정의 내보내기와 가져오기로 옮길 수 있습니다.
open-in-own-tab = 새 탭에서 열기
app-starts-empty = 홈 화면의 게임은 브라우저에서 한 내용을 볼 수 없습니다. 옮기려면 브라우저에서 게임을 열어 설정에서 내보내기를 누른 뒤, 그 파일을 여기서 가져오세요.
play-here = 여기서 플레이
imported = 가져왔습니다. 진행 상황과 설정을 합쳤고, 새 레벨은 { $levels }개, 새 초안은 { $drafts }개입니다.
not-imported = 가져오지 못했으며, 바뀐 것은 없습니다: { $error }
not-exported = 내보내지 못했습니다: { $error }
export-damaged = 파일이 손상되었거나 중간에 잘렸습니다
export-newer = 더 새로운 버전의 게임이 만든 파일입니다
export-too-large = 크기 제한인 { $mebibytes } MiB를 넘습니다

## My levels

my-levels = 내 레벨
new-castle-level = 새 성 레벨
new-mutalisk-level = 새 뮤탈리스크 레벨
new-pack = 새 팩
show-folder = 폴더
unpack = 폴더로 변환
packs = 팩
loose-levels = 레벨
unsaved-work = 저장하지 않은 작업
recently-opened = 최근에 연 것
recent = { $name } ({ $from ->
    [link] 링크
    [clipboard] 클립보드
   *[file] { $from }
    })
error-of-level = { $number }번 레벨: { $error }
empty-pack = 이 팩에는 아직 레벨이 없습니다. 여기서 새로 만들거나, 레벨 카드의 ··· 버튼으로 옮겨 오세요.
numbered = { $number }. { $name }
card-rating = { $difficulty }, 만점 { $par }
card-par = 만점 { $par }
level-count = 레벨 { $count }개
levels-by = 레벨 { $count }개, { $author }
levels-with-errors = 레벨 { $count }개, 오류 { $faulty }개
pack-facts = { $levels }   { $stars }
rename = 이름 바꾸기
name-and-author = 이름과 만든 이
author = 만든 이
duplicate = 복제
copy-of = { $name } (사본)
place-in-pack = 팩 안의 순서
place-of = { $number } / { $count }
move-to = 옮길 곳
no-pack = 팩 없음
deleted = 휴지통으로 옮겼습니다.
restored = 내 레벨에 넣었습니다.
undo-restore = 복원 취소
trash = 휴지통
about-trash = { $count ->
    [0] 휴지통이 비어 있습니다.
   *[other] 삭제한 것은 휴지통을 비울 때까지 여기에 남습니다.
    }
restore = 복원
empty-trash = 휴지통 비우기
confirm-empty-trash = 모두 영구히 삭제합니다. 되돌릴 수 없습니다.
delete-for-good = 영구 삭제
keep-them = 그대로 두기
all-opened = 모두 보기 ({ $count })
about-received = 열어 본 링크와 붙여 넣은 레벨은 직접 삭제할 때까지 남습니다.
restore-named = { $name } 복원
delete-named = { $name } 삭제
moved = 옮겼습니다.
undone = 되돌렸습니다.
undo-new-pack = 새 팩 취소
undo-rename = 이름 바꾸기 취소
undo-duplicate = 복제 취소
undo-unpack = 변환 취소
undo-delete = 삭제 취소
undo-move = 옮기기 취소
more-for = { $name } 더 보기
move-earlier = { $name } 앞으로 옮기기
move-later = { $name } 뒤로 옮기기
move-to-pack = { $name }{ JOSA($name, "으로", "로") } 옮기기
open-again = { $name } 다시 열기
kept-in-folder = 저장한 레벨은 이 폴더에 보관됩니다: { $folder }
kept-in-browser = 저장한 레벨은 이 브라우저에 보관됩니다
unsaved = 저장 안 됨
open-elsewhere = 다른 창에서 편집 중

## Opening and sending levels and packs

open = 열기
open-a-level = 레벨 열기
levels-and-packs = 레벨과 팩
no-file-dialog = 시스템이 파일 대화 상자를 열지 못했습니다. Linux에서는 xdg-desktop-portal이나 zenity를 설치하세요. 파일을 창에 끌어다 놓거나 내용을 붙여 넣어도 됩니다.
saved-without-dialog = 시스템이 파일 대화 상자를 열지 못해 여기에 저장했습니다: { $path }
not-opened = 열지 못했습니다: { $error }
received-not-stored = 저장하지 못했습니다: { $error }. 지금은 플레이할 수 있지만, 다시 열려면 링크나 파일을 보관해 두세요.
pack-has-errors = 이 팩의 레벨 { $count }개를 읽을 수 없습니다. 오류는 팩 페이지에 나와 있습니다.
keep = 보관
keep-in-my-levels = 내 레벨에 보관
kept = { $name }{ JOSA($name, "을", "를") } 내 레벨에 보관했습니다.
kept-before = { $name }{ JOSA($name, "은", "는") } 이미 내 레벨에 있습니다.
has-other-version = { $changes ->
    [0] { $name }{ JOSA($name, "은", "는") } 이미 내 레벨에 있습니다. 이 버전은 레벨은 같지만 순서나 주석이 다릅니다.
   *[other] { $name }{ JOSA($name, "은", "는") } 이미 내 레벨에 있습니다. 이 버전은 레벨 { $changes }개가 다릅니다.
    }
update-pack = 내 팩 업데이트
keep-both = 둘 다 보관
about-update = 업데이트하면 지금 버전은 휴지통으로 갑니다. 바뀌지 않은 퍼즐의 별은 그대로 남습니다.
pack-updated = { $name }{ JOSA($name, "을", "를") } 업데이트했습니다.
level-is-new = 새 레벨
level-is-changed = 바뀜
level-is-removed = 빠짐
send = 보내기
sending-level = 받는 사람은 정답을 보지 않고 바로 플레이할 수 있습니다.
sending-pack = 받는 사람은 정답을 보지 않고 레벨 { $count }개를 바로 플레이할 수 있습니다.
send-comments = 주석도 보내기
comments-are-left-out = 파일에 쓴 주석은 풀이를 알려 줄 수 있어 보내지 않습니다.
comments-are-sent = 파일에 쓴 주석도 함께 갑니다.
cannot-be-sent = 보낼 수 없습니다: { $error }
sending-without-drafts = 레벨 { $count }개에 저장하지 않은 변경이 있으며, 그 변경은 보내지 않습니다. 함께 보내려면 레벨을 열어 먼저 저장하세요.
open-draft = { $name } 열기
copy-link = 링크 복사
link-copied = 링크를 클립보드에 복사했습니다.
save-as-file = 파일로 저장
download = 파일로 받기
link-too-long = 링크가 { $length }자인데, 메신저에서는 { $safe }자 뒤가 잘릴 수 있습니다. 파일이 더 안전합니다.
link-to-paste = 친구가 이 링크를 게임에 붙여 넣으면 열립니다. 아래에 웹 주소를 적으면 누르기만 해도 열립니다.
link-to-page = 링크를 누르면 브라우저에서 열립니다. 게임에 직접 붙여 넣어도 됩니다.
link-base = 게임의 웹 주소(있는 경우)

## Playing a castle level or a Mutalisk level

campaign-level = 레벨 { $number }
raid-level = 습격 { $number }
pack-level = { $pack }, { $number } / { $count }
go-raiding = 외전: 습격
daily-level = 일일 퍼즐, { $date }
endless-level = 무한 모드, { $difficulty }, { $round }라운드
draft-level = 초안
edit = 편집
edit-a-copy = 사본 편집
confirm-edit = 편집기에서는 이 레벨의 정답이 보입니다. 계속하려면 한 번 더 누르세요.
rules = 규칙
reset = 초기화
retry = 재도전
hint = 힌트
more = 더 보기
previous-step = 이전 단계
next-step = 다음 단계
why = 왜?
close = 닫기
next-level = 다음 레벨
done = 완료
solved = 성공!
par-caption = 만점
bring-back = 이전 시도

## Playing a castle level

fight = 전투!
pause = 멈춤
step = 한 턴
skip = 건너뛰기
replay = 다시 보기
speed-now = 속도: { $speed }
compare = 비교
one-board = 비교 끝내기
pick-two = 비교할 두 가지를 고르세요
the-optimum = 정답
attempt = { $score }: { $plan }
show-the-answer = 정답 보기
apply = 적용
watch = 관전
kills-caption = 처치
score-caption = 점수
home-caption = 귀가
perfect-caption = 전체
horde-caption = 무리
horde = { $monsters } + 양 { $sheep }
monsters-caption = 적
tick-caption = 턴
breaches-caption = 돌파
short = { $missing }점 부족
working-out-par = 만점 계산 중
no-par = 이 레벨에는 만점과 힌트가 없습니다: { $cause }.
working-out-a-hint = 힌트 계산 중
finding-the-nearest = 정답 찾는 중
archer-legend = { $ties ->
    [none] 사거리 { $range }
    [right] 사거리 { $range }, 오른쪽 먼저
   *[left] 사거리 { $range }, 왼쪽 먼저
    }
shield-legend = 화살 { $needs }발이 동시에 필요
sheep-legend = 집에 오면 1점. 화살을 맞으면 달아납니다.
keg-legend = 쏘면 터져서 둘레 8칸을 휩씁니다.
point-at-a-monster = 적을 가리키거나 ↑ 키를 누르면 누가 언제 쏠 수 있는지 보입니다.
    .touch = 적을 누르면 누가 언제 쏠 수 있는지 보입니다.
prospects = 숫자는 다음 궁수가 각 자리에서 { $kind ->
    [sheep] 이 양
   *[monster] 이 적
    }에게 닿는 턴입니다.
who-can-shoot = { $archers ->
    [0] 성벽 위에 이 적을 쏠 수 있는 궁수가 없습니다.
   *[other] { $needs ->
        [1] 이 적을 쏠 수 있는 궁수:
       *[other] 한 턴에 화살 { $needs }발이 필요합니다. 쏠 수 있는 궁수:
    }
    }
who-can-scare = { $archers ->
    [0] 성벽 위에 이 양에게 닿는 궁수가 없습니다.
   *[other] 이 양에게 닿으므로 다른 적을 쏘고 있어야 하는 궁수:
    }
keg-would-take = 지금 터지면 { $monsters ->
    [0] 함께 쓰러지는 적은 없습니다
   *[other] 적 { $monsters }명이 함께 쓰러집니다
    }.{ $sheep ->
    [0] {""}
   *[other] {" "}양 { $sheep }마리가 달아납니다.
    }
on-ticks = { $ticks }턴
span = { $first }~{ $last }
how-to-pencil = { $by ->
    [keys] Enter를 누르면 누가 맡을지 메모합니다.
   *[pointer] 클릭하면 누가 맡을지 메모합니다.
    }
    .touch = 한 번 더 누르면 누가 맡을지 메모합니다.
pencilled-job = { $tick ->
    [0] 맡을 궁수를 메모했습니다.
   *[other] { $tick }턴에 쏘기로 메모했습니다.
    } { $by ->
    [keys] Enter를 누르면 메모가 바뀝니다.
   *[pointer] 클릭하면 메모가 바뀝니다.
    }
    .touch = { $tick ->
        [0] 맡을 궁수를 메모했습니다.
       *[other] { $tick }턴에 쏘기로 메모했습니다.
    } 한 번 더 누르면 메모가 바뀝니다.
pencilled-let-go = 포기할 적으로 메모했습니다. { $by ->
    [keys] Enter를 누르면 지워집니다.
   *[pointer] 클릭하면 지워집니다.
    }
    .touch = 포기할 적으로 메모했습니다. 한 번 더 누르면 지워집니다.
erase-pencil = 메모 모두 지우기
cross-out-slots = 안 되는 자리 표시
how-to-cross-out = 이 궁수가 설 수 없는 자리를 클릭하세요. 표시는 메모일 뿐입니다.
    .touch = 이 궁수가 설 수 없는 자리를 누르세요. 표시는 메모일 뿐입니다.
keep-crosses = 이 표시 남기기
look-ahead = 내다보기
look-back = 이전 턴 보기
look-further = 다음 턴 보기
point-at-a-piece = 적이나 궁수를 가리키거나 ↑ ↓ 키를 누르면 기록이 보입니다.
    .touch = 적이나 궁수를 누르면 기록이 보입니다.
best-by-slot = 여기에 궁수를 둘 때의 최고 점수
timeline = 타임라인
earlier = 이전
later = 다음
wasted-arrow = 낭비한 화살
idle-archer = 쏠 적이 없음
breach = 돌파
sheep-bolted = 달아난 양
hinted-tick = 내 전투의 { $tick }턴을 보고 있습니다
supposed-tick = 다른 전투의 { $tick }턴을 보고 있습니다
first-difference = { $tick }턴에서 처음 달라집니다
no-difference = 배치는 다르지만, 각 턴에 쏘는 적은 양쪽이 같습니다
your-score = 내 결과: { $score }
other-score = 다른 시도: { $score }
optimum-score = 정답: { $score }
other-board = 다른 쪽 보기
tag = { "\u00A0" }{ $words }{ "\u00A0" }
tag-shots = { $shots }발
tag-this-one = 이 궁수
tag-archer = { $ties ->
    [right] { $range } →
   *[left] { $range }
    }

## Dashes

next-tick = 다음 턴
run-on = 끝까지
tick-back = 한 턴 되돌리기
take-over = { $tick }턴부터 하기
    .touch = { $tick }턴부터
rewind-to-tick = { $tick }턴으로 되감기
back-to-placing = 다시 배치
dashes-left = { $left ->
    [0] 남은 질주 없음
   *[other] 질주 { $left }회 남음
    }
dashes-planned = { $spare ->
    [0] 남은 질주 없음
   *[other] 질주 { $spare }회 남음
    } ({ $planned }회 예정)
go-back-for-more = 되감고 더 보기
tick = { $tick }턴
tick-in-short = T{ $tick }
token = { $from }→{ $to }
short-token = →{ $to }
token-with-tick = { $tick }턴 { $token }
short-dash = { $tick }턴에 { $from }→{ $to }
take-off-dash = { $tick }턴의 질주 취소
optimum-with-dashes = 정답: { $score }, { $dashes }
dash-legend = 달리는 턴에는 쏘지 못함
will-die-legend = 이번 턴에 쓰러짐
will-breach-legend = 이번 턴에 돌파함
will-bolt-legend = 이번 턴에 달아남

## Playing a Mutalisk level

attacks-caption = 공격
over = { $attacks }회 초과
sapper = { $sapper }번 공병
sapper-number = { "#" }{ $sapper }
health-change = { $now }→{ $after }
rewind = { $attack }번째 공격으로 되감기
your-attacks = 내 공격
best-plan = 최선의 작전
a-best-plan = 최선의 작전
prize-for-raid = { $spare ->
    [0] 낭비한 피해가 하나도 없습니다
   *[other] 이보다 적은 공격으로는 안 됩니다
    }
by-hand = 직접 공격
pile = { $damage }짜리 집기
take-back-piece = { $sapper }번 공병에게서 { $damage }짜리 회수
times = ×{ $count }
piece-times = { $count ->
    [1] { $damage }
   *[other] { $damage }×{ $count }
    }
pieces-beside = { $start }  { $next }
spare-damage = 낭비해도 되는 피해: { $spare }
overspilled = 피해를 { $over }만큼 더 낭비합니다
pieces-spent = 조각을 다 썼습니다. 되돌리거나 직접 공격으로 끝내세요.
play-pieces = 조각 실행
attacks-left = 만점까지 남은 공격: { $attacks }
attack-towards = { $side ->
    [left] 왼쪽으로 공격
   *[right] 오른쪽으로 공격
    }

## Prompts on the first levels

coach-place = 적 아래의 성벽을 클릭해 궁수를 세우세요.
    .touch = 적 아래의 성벽을 눌러 궁수를 세우세요.
coach-place-others = 궁수는 밝게 표시된 곳에 들어온 적을 쏩니다. 나머지 궁수도 배치하세요.
coach-fight = 준비 끝. ‘전투!’를 누르세요.
coach-reach = 이 활은 위와 옆을 합쳐 두 칸까지 닿습니다. 궁수를 한 명 세워 보세요.
coach-both-sides = 궁수는 양옆도 맡습니다. 숫자가 작은 칸부터 쏩니다.
coach-drag = 어두운 열에는 아무도 닿지 않습니다. 궁수를 끌어서 옮기세요.
coach-crowd = 궁수는 한 턴에 한 발만 쏘므로, 몰려오는 적은 혼자 막을 수 없습니다.
coach-first-shots = 궁수를 가리키면 첫 표적이 보입니다. 전투를 시작하거나 힌트를 받으세요.
    .touch = 마지막에 세운 궁수의 첫 표적이 보입니다. 전투를 시작하거나 힌트를 받으세요.
coach-look-ahead = 턴 막대를 밀어 앞을 내다보세요. 아무도 쏘지 않을 때 적이 다가오는 모습입니다.
coach-pencil = 적을 가리키면 누가 쏠 수 있는지 보입니다. 클릭하면 지금 보이는 턴에 누가 맡을지 메모합니다.
    .touch = 적을 누르면 누가 쏠 수 있는지 보입니다. 한 번 더 누르면 지금 보이는 턴에 누가 맡을지 메모합니다.
coach-stamps = 쓰러진 적에는 처치한 궁수의 문양과 턴이 찍힙니다. ‘재도전’을 누르고 궁수를 옮겨 보세요.
coach-ticks = 턴마다 궁수가 쏘고, 그다음 적이 한 칸 다가옵니다.
coach-par = 만점입니다. 다음 레벨로!
coach-par-alone = 만점입니다. 이보다 잘할 수는 없습니다.
coach-timeline = 만점입니다! 타임라인을 끌어 전투를 돌아보세요.
coach-retry = 해골은 성벽을 돌파한 적입니다. ‘재도전’을 누르고 궁수를 옮겨 보세요.
coach-inspect = 적을 가리키면 어떻게 되었는지 보입니다. 이유가 궁금하면 ‘힌트’를 누르세요.
    .touch = 적을 누르면 어떻게 되었는지 보입니다. 이유가 궁금하면 ‘힌트’를 누르세요.
coach-dash-place = 여기서는 전투 중에 궁수가 다른 자리로 질주할 수 있습니다. 먼저 모두 배치하세요.
coach-dash-fight = ‘전투!’를 누르세요. 전투는 턴마다 멈춰서 기다립니다.
coach-dash-who = 이번 턴에 벌어질 일이 보입니다. ‘다음 턴’으로 진행하거나, 질주할 궁수를 클릭하세요.
    .touch = 이번 턴에 벌어질 일이 보입니다. ‘다음 턴’으로 진행하거나, 질주할 궁수를 누르세요.
coach-dash-where = 이제 달려갈 자리를 클릭하세요.
    .touch = 이제 달려갈 자리를 누르세요.
coach-dash-go = 달리는 궁수는 이번 턴에 쏘지 못합니다. ‘다음 턴’으로 진행하거나, 그 자리를 다시 클릭해 취소하세요.
    .touch = 달리는 궁수는 이번 턴에 쏘지 못합니다. ‘다음 턴’으로 진행하거나, 그 자리를 다시 눌러 취소하세요.
coach-dash-hinted = 힌트가 말하는 턴입니다. 격자판을 클릭하면 원래 턴으로 돌아갑니다.
    .touch = 힌트가 말하는 턴입니다. 격자판을 누르면 원래 턴으로 돌아갑니다.
coach-dash-spent = 남은 질주가 없어 전투가 끝까지 이어집니다. 타임라인의 턴을 클릭하면 그때로 돌아갑니다.
    .touch = 남은 질주가 없어 전투가 끝까지 이어집니다. 타임라인의 턴을 누르면 그때로 돌아갑니다.
coach-dash-par = 만점입니다. 이보다 잘할 수는 없습니다.
coach-dash-again = 잘못된 턴을 클릭하고 거기서부터 다시 하세요. 궁수를 옮기려면 ‘재도전’을 누르세요.
    .touch = 잘못된 턴을 누르고 거기서부터 다시 하세요. 궁수를 옮기려면 ‘재도전’을 누르세요.
coach-sheep = 양들이 집으로 오는데, 어둠 속에서 궁수는 양을 적으로 봅니다. 양이 화살을 맞지 않게 하세요.
coach-sheep-cover = 궁수는 가장 가까운 목표만 쏩니다. 더 가까운 적이 있는 동안 양은 안전합니다.
coach-kegs = 화약통은 쏘면 터져서 선 안을 모두 휩씁니다. 화약통을 가리키면 무엇이 휩쓸리는지 보입니다.
    .touch = 화약통은 쏘면 터져서 선 안을 모두 휩씁니다. 화약통을 누르면 무엇이 휩쓸리는지 보입니다.
coach-nine = 성의 뮤탈리스크가 적의 공병을 습격합니다. 피해 9를 입힐 공병을 클릭하세요.
    .touch = 성의 뮤탈리스크가 적의 공병을 습격합니다. 피해 9를 입힐 공병을 누르세요.
coach-three = 공격이 튕깁니다. 피해 3을 입힐 다른 공병을 클릭하세요.
    .touch = 공격이 튕깁니다. 피해 3을 입힐 다른 공병을 누르세요.
coach-one = 마지막으로 피해 1을 입힐 공병을 고르세요.
coach-undo = 정해진 공격 횟수 안에 모두 쓰러뜨리세요. 남은 피해 조각이 위에 보이며, 되돌려도 별은 줄지 않습니다.
coach-take-a-piece = 조각 하나는 남은 타격 한 번입니다. 하나 집어서 계획해 보세요. 손해는 없습니다.
coach-lay-it = 이제 공병을 클릭해 그 체력 위에 조각을 놓으세요. 공병들을 따라 끌면 여러 개를 놓습니다.
    .touch = 이제 공병을 눌러 그 체력 위에 조각을 놓으세요. 공병들을 따라 끌면 여러 개를 놓습니다.
coach-cover-all = 체력 칸을 모두 덮으세요. 공병 아래의 조각을 클릭하면 회수합니다.
    .touch = 체력 칸을 모두 덮으세요. 공병 아래의 조각을 누르면 하나씩 회수합니다.
coach-play-pieces = 딱 맞습니다. ‘조각 실행’을 누르세요.
coach-tunnel = 여기서는 공격이 줄을 따라 9, 3, 1로 튕깁니다. 공병의 왼쪽이나 오른쪽 절반을 클릭해 그쪽으로 보내세요.
    .touch = 여기서는 공격이 줄을 따라 9, 3, 1로 튕깁니다. 공병에서 왼쪽이나 오른쪽으로 밀어 보내세요.
coach-tunnel-gap = 공격은 쓰러진 공병을 지나쳐 더 멀리 닿습니다. 되돌려도 별은 줄지 않습니다.
coach-fewest = 가장 적은 횟수로 끝내야 만점입니다. 더 많이 썼다면 어느 공격이 잘못됐는지 ‘힌트’가 찾아 줍니다.

## The editor's tools

editor = 편집기
tools = 도구
untitled = 제목 없음
name = 이름
brief = 소개
brush = { $kind ->
    [empty] 지우개
    [shield] 방패 { $toughness }개
    [sheep] 양
    [keg] 화약통
   *[monster] 적
    }
select = 선택
deselect = 선택 해제
select-first = 먼저 칸을 선택해 위치를 정하세요.
insert = 삽입
row = 행
column = 열
shift = 이동
mirror = 좌우 반전
scenery = 풍경
scenery-name = { $name ->
   *[Meadow] 초원
    [Autumn] 가을
    [Marsh] 늪
    [Camp] 야영지
    [Ruins] 폐허
    [Desert] 사막
    [Snow] 설원
    [Crystals] 수정
    [Mushrooms] 버섯
    [Pasture] 목장
    [Quarry] 채석장
    [Embers] 잿불
    [Night] 밤
    }
difficulty-caption = 난이도
not-set = 미정
rows = 행
columns = 열
dashes = 질주
range-and-ties = 사거리와 방향
add = 추가
left = 왼쪽
right = 오른쪽
remove = 빼기
add-a-sapper = 공병 추가
make-a-tunnel = 땅굴로 만들기
leave-the-tunnel = 땅굴에서 나오기
steps-of-ten = Shift를 누르면 10씩 바뀝니다.
start-another = 다른 레벨 만들기
previous-level = 이전 레벨
not-possible = 할 수 없습니다: { $why }.
insert-on-side = { $side } 삽입
shift-way = { $way } 이동
range-of = 궁수 { $archer }의 사거리
ties-of = 궁수 { $archer }의 방향
remove-archer = 궁수 { $archer } 빼기
health-of = { $sapper }번 공병의 체력
remove-sapper = { $sapper }번 공병 빼기

## The editor's rating of a level

paint-some-monsters = 적을 그려 보세요. 격자판 위를 드래그하고, 오른쪽 버튼으로 지웁니다. 성벽을 클릭하면 무너집니다. 그릴 때마다 여기에 레벨 평가가 나옵니다.
    .touch = 적을 그려 보세요. 격자판을 누르거나 끌면 됩니다. 성벽을 누르면 무너집니다. 그릴 때마다 여기에 레벨 평가가 나옵니다.
par-of-castle = 만점: { $score }
par-in-attacks = 만점: { $attacks }회
ways-without-dashes = 만점인 배치는 { $count }가지입니다.
ways-with-dashes = { $plans }이고, 시작 배치는 { $placements }가지입니다.
ways-of-raid = { $plans }이고, 낭비해도 되는 피해는 { $spare }입니다.
plans = 만점인 작전은 { $count }가지
countless-plans = 만점인 작전은 { $count }가지 이상
obvious-play = { $off ->
    [0] 뻔한 수로도 풀립니다.
   *[other] 뻔한 수는 만점과 { $off }만큼 차이가 납니다.
    }
is-deducible = 깊이 { $depth }의 추리로 풀립니다. 단서 하나는 적을 { $depth }명까지 다룹니다.
depth = 깊이 { $depth }.
is-not-deducible = 추리만으로는 안 풀립니다. 단서를 다 써도 배치가 너무 많이 남습니다.
has-no-clues = 추리만으로는 안 풀립니다. { $why }.
show-clues = 단서 보기
hide-clues = 단서 숨기기
pin-answer = 정답으로 고정
unpin-answer = 고정 해제
best-plan-of-placements = { $placements ->
    [1] 가능한 유일한 배치입니다. 최선의 작전: { $plan }.
   *[other] 배치 { $placements }가지 중 하나입니다. 최선의 작전: { $plan }.
    }
show-obvious-play = 뻔한 수 보기
shown-score = { $score }, { $off ->
    [0] 만점
   *[other] { $off }점 부족
    }
shown-rank = { $number } / { $count }
shown-obvious = 뻔한 수
shown-pinned = 고정한 정답
shown-trial = 내 시도
survivors = 적 { $count }명이 돌파합니다
points-lost = { $count }점을 잃습니다
previous-placement = 이전 배치
next-placement = 다음 배치
placements-with-score = { $score }점을 내는 배치
par-by-dashes = 질주 횟수별 만점
par-with-dashes = { $dashes }: { $par }
best-of-placements = { $placements ->
    [1] 가능한 배치는 이것뿐입니다.
   *[other] 배치 { $placements }가지 중 하나입니다. 막대를 클릭하거나 궁수를 끌면 다른 배치가 보입니다.
    }
    .touch = { $placements ->
        [1] 가능한 배치는 이것뿐입니다.
       *[other] 배치 { $placements }가지 중 하나입니다. 하나씩 넘기거나 궁수를 끌면 다른 배치가 보입니다.
    }
best-attacks = 최선: { $attacks }
obvious-attacks = 뻔한 수: { $attacks }
solving = 푸는 중
make-it-trickier = 더 까다롭게
make-it-deducible = 추리로 풀리게
trying-edits = 수정안 찾는 중
trying-more-dashes = 질주를 늘려 보는 중
no-suggestion = 제안할 만한 수정을 찾지 못했습니다.

## The editor's files

save = 저장
save-as = 새 이름으로 저장
elsewhere = 다른 위치
save-as-was-closed = 저장하지 않았습니다. 위치를 고르기 전에 저장 화면이 닫혔습니다.
pack = 팩
saved-as = 저장했습니다: { $path }
not-saved = 저장하지 못했습니다: { $error }. 바뀐 파일은 없고, 초안도 그대로 있습니다.
not-saved-yet = 아직 저장 안 됨
file-with-changes = 저장 안 됨: { $file }
discard = 버리기
confirm-discard = 저장하지 않은 변경을 모두 버립니다. 계속하려면 한 번 더 누르세요.
discarded = 변경을 버렸습니다. ‘되돌리기’로 되살릴 수 있습니다.
conflict = 편집하는 동안 디스크의 파일이 바뀌었습니다. 어떻게 할까요?
save-as-copy = 사본으로 저장
load-the-file = 파일 불러오기
overwrite-the-file = 파일 덮어쓰기
draft-back = 저장하지 않은 작업을 불러왔습니다.
draft-gone = 목록에 나온 뒤로 그 초안이 바뀌었습니다.
draft-copied = 다른 창에서 이 초안을 편집 중이어서 사본을 열었습니다.
copied-from-pack = 사본입니다. 저장하면 내 레벨에 들어가고, 팩 파일은 바뀌지 않습니다.

## The clipboard, and the page around the game in a browser

copy = 복사
paste = 붙여넣기
cut = 잘라내기
region-copied = 선택한 영역을 클립보드에 복사했습니다.
region-too-large = 붙여 넣지 못했습니다. 영역이 격자판보다 큽니다.
level-copied = 레벨을 RON 형식으로 클립보드에 복사했습니다.
not-copied = 복사하지 못했습니다: { $error }
nothing-to-paste = 붙여 넣지 못했습니다. 클립보드에 글이 없습니다.
page-copy-by-hand = 브라우저가 이 페이지의 클립보드 사용을 막아 복사하지 못했습니다. 여기서 직접 복사하세요.
page-paste-by-hand = 브라우저가 이 페이지의 클립보드 읽기를 막고 있습니다. 레벨을 여기에 붙여 넣으세요.
page-download-by-hand = 내려받기가 시작되지 않았다면 게임을 둘러싼 페이지가 막은 것입니다. 여기서 파일 내용을 복사하세요. 게임에 붙여 넣으면 열립니다.
page-open-by-hand = 게임을 둘러싼 페이지가 새 탭 열기를 막았습니다. 이 주소를 복사해 새 탭에서 여세요.
page-not-a-file = 읽을 수 없습니다. 브라우저에서는 .ron 파일만 열 수 있고, 폴더는 열 수 없습니다.
page-no-full-screen = 브라우저가 전체 화면을 거부했습니다.
page-work-at-risk = 최근 작업을 저장하지 못했으므로, 다시 시작하면 사라집니다.
page-graphics-lost = 브라우저가 게임의 그래픽 출력을 중단했습니다.
page-start-again = 다시 시작
page-drafts = 복사해 둘 초안
page-close = 닫기

## Errors

error-zip = zip 압축 파일입니다. 먼저 압축을 푸세요
error-empty-folder = 이 폴더에는 .ron 파일이 없습니다
error-at = { $place ->
    [link] 링크
    [clipboard] 클립보드
   *[file] { $place }
    }: { $cause }
error-too-large = 크기 제한인 1 MiB를 넘습니다
error-encoding = 올바른 { $encoding } 텍스트가 아닙니다. UTF-8로 저장하세요
error-zero-byte = 텍스트에는 NUL 바이트가 들어갈 수 없습니다. BOM 없는 UTF-16이라면 UTF-8로 저장하세요
error-link-too-large = 링크 속 레벨이 크기 제한인 1 MiB를 넘습니다
error-link-damaged = 링크가 손상되었거나 중간에 잘렸습니다. 링크 전체를 다시 받아 보세요
error-link-empty = 이 웹 주소에는 레벨이 없습니다. 레벨 링크에는 #level= 부분이 있습니다
error-is-export = 레벨이 아니라 진행 상황과 레벨을 내보낸 파일입니다. 게임의 설정에서 가져오세요
error-is-progress = 레벨이 아니라 진행 상황 파일입니다. 게임의 설정에서 가져오세요
error-is-saved-data = 레벨이 아니라 게임의 설정이나 초안 파일입니다. 옮기려면 설정에서 내보내기를 쓰세요
error-is-pack = 레벨 하나가 필요한데 이것은 팩입니다. --level N으로 하나를 고르거나, 게임에서 보관하면 레벨마다 파일이 생깁니다
error-is-judge-text = 레벨이 아니라 채점기 입력입니다. `castle-defense import castle` 또는 `import mutalisk`로 변환할 수 있습니다
error-many-cases = 케이스가 { $count }개 들어 있습니다. 하나만 복사하세요
error-no-such-level = { $number }번 레벨은 없습니다. 레벨은 { $count }개입니다
error-pack-too-large = 팩이 크기 제한인 1 MiB를 넘게 됩니다
error-pack-levels = 팩의 레벨은 1~{ $most }개여야 하는데 { $levels }개입니다
error-comma-after-level = 이 레벨 뒤에 쉼표가 필요합니다
error-level-before-comma = 이 쉼표 앞에 레벨이 필요합니다
error-bare-return = 줄이 CR로만 끝납니다. 줄바꿈을 LF나 CRLF로 해서 저장하세요
error-no-level = 레벨이 없습니다. 레벨은 Castle( 또는 Mutalisk( 로 시작합니다
marks-of-row = 행에서 빈칸은 . 또는 0, 적은 1~8, 양은 s, 화약통은 *로 씁니다
marks-of-wall = 성벽에서 온전한 자리는 ., 무너진 자리는 #으로 씁니다
error-space = 공백이 있습니다. { $legend }
error-mark = 알 수 없는 기호 { $mark }. { $legend }
number-of-dashes = 질주 횟수
number-of-archers = 궁수의 수
number-range = 사거리
number-health = 목표의 체력
error-quoted-side = Left나 Right는 따옴표 없이 쓰세요
error-word = 알 수 없는 단어 `{ $word }`. { $known } 중에서 쓰세요
list-either = { $start }, { $next }
error-quoted-choice = `{ $field }`의 값은 따옴표 없이 쓰세요
error-choice = 알 수 없는 `{ $field }` 값 `{ $word }`. 혹시 `{ $likely }`인가요? 쓸 수 있는 값: { $all }
error-quoted-number = { $what }{ JOSA($what, "은", "는") } 따옴표 없이 숫자로 씁니다
error-number = { $what }{ JOSA($what, "은", "는") } { $least }부터 { $most }까지의 정수여야 합니다. 지금 값: { $text }
error-field = 알 수 없는 항목 `{ $found }`. 혹시 `{ $likely }`인가요? 여기에 쓸 수 있는 항목: { $all }
error-field-missing = `{ $field }` 항목이 빠졌습니다
error-field-twice = `{ $field }` 항목이 두 번 나옵니다
error-comma = 이 앞에 쉼표가 필요합니다
error-text = 곧은 큰따옴표로 감싼 글이 필요합니다
error-backslash = 글 안에서 역슬래시는 두 번 씁니다
error-list = 대괄호로 감싼 목록이 필요합니다
error-list-end = 쉼표나 목록을 닫는 ]가 필요합니다
error-colon = 항목 이름 뒤에 콜론이 필요합니다
error-fields-end = 쉼표나 항목들을 닫는 )가 필요합니다
error-name = 여기에는 Castle, Mutalisk, 항목 이름 같은 이름이 필요합니다
error-archers = 궁수는 (count: 3, range: 2) 같은 형식으로 써야 합니다
error-fields = 소괄호로 감싼 항목이 필요합니다
error-end = 레벨이 끝나기 전에 글이 끝납니다
error-trailing = 끝난 뒤에 글이 더 있습니다. 파일 하나에는 레벨 하나나 Pack 하나만 들어갑니다
error-value = { $mark } 대신 숫자, 목록 또는 큰따옴표로 감싼 글이 필요합니다
error-nested-comment = 이 주석이 닫히지 않았습니다. 안에 든 /* 마다 */ 가 따로 필요합니다
error-open-comment = 이 주석이 */ 로 닫히지 않았습니다
error-no-opening-quote = 이 앞의 글에 여는 따옴표가 없습니다
error-too-deep = 괄호가 너무 깊이 겹쳐 있습니다
error-curly-closing = 닫는 따옴표가 둥근 따옴표입니다. 곧은 큰따옴표를 쓰세요
error-no-closing-quote = 이 글에 닫는 따옴표가 없습니다
error-inner-quote = 이 따옴표에서 글이 끝납니다. 글 안에서는 \" 로 쓰세요
error-single-quotes = 작은따옴표 말고 곧은 큰따옴표를 쓰세요
error-curly-quotes = 둥근 따옴표 말고 곧은 큰따옴표를 쓰세요
error-hash = 주석은 # 이 아니라 // 로 시작합니다
error-equals = 항목 이름 뒤에는 = 대신 콜론을 씁니다
error-semicolon = 레벨에는 세미콜론을 쓰지 않습니다. 항목 사이에는 쉼표를 쓰세요
error-wide-comma = 여기에는 보통 쉼표를 쓰세요
error-braces = 레벨과 궁수에는 소괄호를, 목록에는 대괄호를 씁니다
error-backticks = 백틱은 레벨의 일부가 아닙니다. 코드 블록 표시를 빼세요
error-open-bracket = 글이 여기서 끝나는데 { $bracket }가 닫히지 않았습니다
error-wrong-bracket = 이 { $closer } 는 { $bracket }와 짝이 맞지 않습니다. 괄호가 빠졌거나 남습니다
error-extra-bracket = 이 { $closer } 에는 여는 괄호가 없습니다
bracket = { $line }번째 줄의 { $opener } 괄호
error-or-answer = { $cause }. { $line }번째 줄이 정답이라면 그 앞에 글자를 붙이세요
number-sizes = 행 수, 열 수, 사거리가 적힌 줄
number-of-targets = 목표의 수
error-no-case = 케이스가 없습니다. 케이스는 { $start }{ JOSA($start, "으로", "로") } 시작합니다
error-many-numbers = 숫자가 너무 많습니다. 케이스는 이 앞에서 끝납니다
error-note = 케이스는 이 앞에서 끝납니다. 메모는 다른 줄에 쓰세요
number-of-rows = 행의 수
number-of-columns = 궁수 세 명이 설 열의 수
number-common-range = 공격 거리 제한
number-cell = 칸의 값
error-few-numbers = 숫자가 모자랍니다. { $what }{ JOSA($what, "이", "가") } 빠졌습니다
error-rows = 격자판은 1~{ $most }행이어야 하는데 { $found }행입니다
error-columns = 격자판은 1~{ $most }열이어야 하는데 { $found }열입니다
error-ragged = { $row }행은 { $found }칸인데 1행은 { $expected }칸입니다
error-toughness = 적 하나에 필요한 화살은 최대 { $most }발입니다
error-wall = 성벽은 { $found }칸인데 격자판은 { $expected }칸입니다
error-roster = 궁수는 1~{ $most }명이어야 하는데 { $found }명입니다
error-range = 사거리는 1~{ $most }입니다
error-no-room = 성벽에 설 자리가 모자랍니다. 궁수는 { $archers }명인데 자리는 { $slots }곳입니다
error-placements = 이 성벽에서 가능한 배치가 { $found }가지인데 제한은 { $most }가지입니다
error-dashes = 질주는 0~{ $most }회여야 하는데 { $found }회입니다
error-large-for-dashes = 질주가 있는 레벨은 { $what ->
    [rows] 행이
    [columns] 열이
    [range] 사거리가
   *[placements] 배치의 수가
    } { $most } 이하여야 하는데 { $found }입니다
cut-something = 질주나 궁수나 줄을 빼거나 사거리를 줄이세요
cut-all-dashes = 질주 없이도 모든 적을 막을 수 있으니 질주를 빼세요
error-positions = 질주로 생기는 국면이 계산 한도인 { $millions }백만 개를 넘습니다. { $advice }
error-not-solved = 레벨을 풀지 못했습니다: { $cause }. --no-limit 옵션을 주면 끝까지 풉니다
error-targets = 목표는 1~{ $most }개여야 하는데 { $found }개입니다
error-health = 목표의 체력은 1~{ $most }입니다
error-tunnel = tunnel에는 따옴표 없이 true나 false를 써야 하는데 { $text }입니다
error-tunnel-targets = 땅굴의 목표는 { $most }개까지인데 { $found }개입니다
error-tunnel-health = 땅굴의 목표는 체력의 합이 { $most }까지인데 { $found }입니다
error-gone = 그것은 이제 이 레벨에 없습니다
error-changed = 그사이에 바뀌었거나 없어졌습니다: { $name }
error-newer-file = 여기에 있는 { $name }.ron 파일은 더 새로운 버전의 게임이 만든 것입니다
error-conflict = 디스크의 파일이 바뀌었습니다
error-no-file = 그런 파일이 없습니다
error-dangling = 이 링크가 가리키는 대상이 없습니다
error-read-only = 읽기 전용 파일입니다
error-blocked = 브라우저가 이 페이지의 저장 공간을 막고 있습니다
error-full = 브라우저의 저장 공간이 가득 찼습니다
error-level-gone = 이제 { $number }번 레벨이 없습니다

## The campaign. The message ids are made from the English names in `levels/`.

name-of-reach = 사거리
name-of-first-watch = 첫 경계
brief-of-first-watch = 이 활은 바로 앞 칸에만 닿습니다. 적이 올 자리에 서세요.
name-of-between-the-lines = 줄과 줄 사이
brief-of-between-the-lines = 적은 네 줄, 궁수는 셋. 이 활은 양옆 한 열까지 닿습니다.
name-of-three-abreast = 셋이 나란히
brief-of-three-abreast = 궁수는 한 턴에 한 발만 쏩니다. 닿는다고 해서 다 잡는 것은 아닙니다.
name-of-the-wedge = 쐐기
brief-of-the-wedge = 뾰족한 끝이 먼저, 양 날개가 나중에 옵니다. 각각을 맡을 궁수를 한 명씩 두세요.
name-of-four-crows = 까마귀 넷
brief-of-four-crows = 무리는 넷, 활은 셋. 가장 가까운 무리에는 활 둘이 필요합니다.

name-of-the-leftmost-tie = 같으면 왼쪽
name-of-left-first = 왼쪽부터
brief-of-left-first = 거리가 같은 두 적 중 궁수는 왼쪽을 쏩니다. 나머지는 누가 맡을까요?
name-of-the-candelabra = 촛대
brief-of-the-candelabra = 격자판은 좌우가 똑같지만, 궁수는 모두 왼쪽을 먼저 봅니다.
name-of-the-ring = 고리
brief-of-the-ring = 고리는 좌우 대칭이지만, 배치까지 대칭이어서는 안 됩니다.
name-of-the-portcullis = 내리닫이 창살
brief-of-the-portcullis = 아홉이 한 줄로 들이닥칩니다. 거리가 같을 때 어느 쪽을 쏘는지 생각하며 나눠 맡으세요.
name-of-crooked-crown = 비뚤어진 왕관
brief-of-crooked-crown = 적은 열여덟, 턴은 여섯. 한 발에 하나씩 잡아야 합니다.

name-of-wasted-arrows = 낭비되는 화살
name-of-the-spearhead = 창끝
brief-of-the-spearhead = 한 적에게 두 발을 꽂아도 처치는 하나입니다. 궁수마다 제 몫을 주세요.
name-of-the-spider = 거미
brief-of-the-spider = 몸통이 가까운 활을 모두 끌어당깁니다. 그사이 다리는 걸어 들어옵니다.
name-of-the-anchor = 닻
brief-of-the-anchor = 닻채에는 궁수 하나면 됩니다. 나머지가 끼어들지 않게 하세요.
name-of-the-hourglass = 모래시계
brief-of-the-hourglass = 허리에서는 쏠 적이 하나뿐입니다. 중요한 것은 그 뒷줄입니다.
name-of-the-serpent = 큰 뱀
brief-of-the-serpent = 한 굽이는 한 번의 사격으로 다 잡을 수 없습니다. 다음 굽이를 미리 쏘기 시작하세요.

name-of-on-the-run = 질주
name-of-somewhere-to-be = 가야 할 곳
brief-of-somewhere-to-be = 쏠 적이 없는 궁수에게는 가야 할 곳이 있습니다.
name-of-let-one-go = 하나는 포기
brief-of-let-one-go = 이번에는 노는 궁수가 없습니다. 한 발과 한 번의 질주, 어느 쪽이 더 값질까요?
name-of-the-wrong-foot = 잘못 디딘 첫발
brief-of-the-wrong-foot = 가장 긴 줄 앞에 서야 할 것 같습니다. 그런데 그 줄은 언제 도착할까요?
name-of-working-ahead = 미리 해 두기
brief-of-working-ahead = 이 활은 두 행 위까지 닿습니다. 미리 쏘아 두면 한 턴을 벌 수 있습니다.
name-of-the-relief = 교대
brief-of-the-relief = 질주는 두 번, 한 턴에 한 번씩입니다. 한 궁수가 떠난 자리에는 다른 궁수가 설 수 있습니다.
name-of-there-and-back = 갔다가 돌아오기
brief-of-there-and-back = 가운데는 한 명이면 됩니다. 다른 한 명에게는 긴 밤이 되겠군요.

name-of-broken-walls = 무너진 성벽
name-of-the-gap = 빈틈
brief-of-the-gap = 무너진 성벽에는 설 수 없고, 모든 적을 막을 수도 없습니다. 놓쳐도 되는 적은 하나뿐입니다.
name-of-the-staircase = 계단
brief-of-the-staircase = 계단이 한 단씩 내려옵니다. 일을 차례로 넘겨줄 수 있는 자리를 고르세요.
name-of-the-arch = 아치
brief-of-the-arch = 기둥 하나가 무너진 자리 위에 있습니다. 더 한가한 쪽에서 막으세요.
name-of-the-longship = 긴 배
brief-of-the-longship = 선체의 절반이 무너진 곳으로 밀려옵니다. 잔해 너머에 남은 자리는 하나뿐입니다.
name-of-twin-peaks = 쌍둥이 봉우리
brief-of-twin-peaks = 두 봉우리는 모양이 같지만, 그 아래의 성벽은 같지 않습니다.

name-of-mixed-ranges = 긴 활과 짧은 활
name-of-long-and-short = 긴 활, 짧은 활
brief-of-long-and-short = 한 활은 멀리, 다른 활은 가까이만 닿습니다. 짧은 활로도 충분한 일은 무엇일까요?
name-of-the-arrow = 화살
brief-of-the-arrow = 화살대가 한꺼번에 들이닥칩니다. 제때 쏘기 시작할 수 있는 활은 하나뿐입니다.
name-of-the-looking-glass = 손거울
brief-of-the-looking-glass = 가장 짧은 활이 잡을 적은 둘뿐이지만, 다른 누구도 그 둘을 쏠 틈이 없습니다.
name-of-the-moth = 나방
brief-of-the-moth = 날개 둘에 가는 몸통. 맡을 일의 너비에 맞는 활을 고르세요.
name-of-the-key = 열쇠
brief-of-the-key = 고리, 자루, 이빨. 활 셋에 일도 셋입니다. 가장 긴 활은 어디서 가장 쓸모 있을까요?

name-of-shields = 방패
name-of-two-arrows = 화살 두 발
brief-of-two-arrows = 방패병은 같은 턴에 두 발을 맞아야 쓰러집니다. 한 발로는 소용없습니다.
name-of-the-escort = 호위대
brief-of-the-escort = 고리 안에서 방패병 둘이 행군합니다. 그중 하나는 화살이 아깝습니다.
name-of-shield-wall = 방패 벽
brief-of-shield-wall = 방패병 셋, 궁수 셋. 양옆에 동료가 있는 궁수는 둘 다 도울 수 있습니다.
name-of-the-skull = 해골
brief-of-the-skull = 눈마다 활 둘이 동시에 겨누면 두 눈을 다 없앨 수 있습니다.
name-of-the-champion = 용사
brief-of-the-champion = 용사는 세 발을 동시에 맞아야 쓰러집니다. 그보다 가까운 적부터 치우세요.

name-of-guard-duty = 경계 근무
name-of-pair-and-part = 모였다 흩어지기
brief-of-pair-and-part = 방패병에는 둘이 필요합니다. 그 뒤에 오는 적은 둘을 갈라놓습니다.
name-of-the-muster = 집결
brief-of-the-muster = 이번 방패병은 맨 나중에 옵니다. 미리 모이지 말고, 그때 모이세요.
name-of-in-good-hands = 믿고 맡기기
brief-of-in-good-hands = 긴 활이 자리만 잘 잡으면, 짧은 활은 하던 일을 두고 떠나도 됩니다.
name-of-the-third-arrow = 세 번째 화살
brief-of-the-third-arrow = 첫 턴에는 활이 전부 필요합니다. 둘째 턴에도 그럴까요?
name-of-the-wrong-side = 반대편
brief-of-the-wrong-side = 방패병은 왼쪽에 있습니다. 그렇다고 거기서 시작하라는 법은 없습니다.
name-of-small-bow-big-shield = 작은 활, 큰 방패
brief-of-small-bow-big-shield = 방패 앞에서는 어느 화살이나 똑같은 한 발입니다.
name-of-crossing-over = 건너가기
brief-of-crossing-over = 양쪽 끝 모두 궁수가 필요해집니다. 누가 먼저 손이 비고, 어느 쪽이 더 급할까요?

name-of-right-hands = 오른손잡이
name-of-right-first = 오른쪽부터
brief-of-right-first = 이 궁수들은 거리가 같으면 오른쪽을 쏩니다. 하던 버릇대로 세우면 틀립니다.
name-of-the-pincers = 집게
brief-of-the-pincers = 한 궁수는 왼쪽을, 다른 궁수는 오른쪽을 먼저 봅니다. 누가 어느 집게발을 맡아야 할까요?
name-of-the-lattice = 격자무늬
brief-of-the-lattice = 거리가 같은 적투성이입니다. 누가 어느 적을 맡을지는 하나뿐인 오른손잡이에게 달렸습니다.
name-of-the-butterfly = 나비
brief-of-the-butterfly = 날개는 똑같고 궁수는 다릅니다. 열여덟을 모두 잡을 수 있습니다.
name-of-the-whirlpool = 소용돌이
brief-of-the-whirlpool = 활 셋이 모두 다릅니다. 나선이 풀리는 동안 거리가 같아지는 순간을 하나씩 따라가세요.

name-of-coming-home = 귀갓길
name-of-strays = 길 잃은 양
brief-of-strays = 양 두 마리가 성문 밖에 남았습니다.
name-of-under-cover = 적의 그늘
brief-of-under-cover = 이번에는 양을 피해 설 수 없습니다.
name-of-too-much-help = 지나친 도움
brief-of-too-much-help = 빨리 쓰러뜨리는 것이 늘 좋을까요?
name-of-look-away = 한눈팔기
brief-of-look-away = 적은 쉽게 막습니다. 그렇다면 질주는 왜 있을까요?

name-of-powder-kegs = 화약통
name-of-one-arrow = 화살 한 발
brief-of-one-arrow = 저 방패병에게는 화살 세 발이 필요한데, 궁수는 둘입니다.
name-of-the-long-fuse = 긴 도화선
brief-of-the-long-fuse = 적은 대부분 활이 닿지 않는 곳으로 옵니다.
name-of-nothing-nearer = 더 가까운 것 없이
brief-of-nothing-nearer = 화약통에 호위가 붙었습니다.
name-of-wait-for-the-lamb = 어린 양을 기다려
brief-of-wait-for-the-lamb = 화약통은 터뜨려야 합니다. 그런데 그 옆에 누가 걷고 있나요?

name-of-the-last-stand = 최후의 항전
name-of-battering-ram = 공성추
brief-of-battering-ram = 방패병이 앞장서서 무너진 성벽으로 돌진합니다. 함께 쏠 수 있게 가까이 서세요.
name-of-siege-towers = 공성탑
brief-of-siege-towers = 성문이 무너졌습니다. 탑마다 방패병이 있고, 저마다 활 둘이 필요합니다.
name-of-the-bull = 황소
brief-of-the-bull = 두 눈이 모두 방패병입니다. 눈마다 활 둘이 필요하고, 그 활들에 더 가까운 적이 있으면 안 됩니다.
name-of-the-phoenix = 불사조
brief-of-the-phoenix = 꼬리가 무너진 곳으로 내려옵니다. 양쪽에서 가로질러 쏘세요.
name-of-the-horde-king = 무리의 왕
brief-of-the-horde-king = 왕에게는 세 발, 호위병에게는 두 발씩 필요합니다. 놓쳐도 되는 적은 하나뿐입니다.

name-of-before-dawn = 동트기 전
name-of-cut-your-losses = 손절
brief-of-cut-your-losses = 왼쪽에 뭉친 넷은 잡기 쉽습니다. 하지만 넷째까지 잡으면 무엇을 잃을까요?
name-of-let-it-pass = 흘려보내기
brief-of-let-it-pass = 어차피 방패에 튕길 화살이라면 포기해도 아깝지 않습니다.
name-of-the-empty-post = 비워 둔 자리
brief-of-the-empty-post = 긴 활에게 가장 좋은 자리가 시작하기에 가장 좋은 자리는 아닙니다.
name-of-left-hand-work = 왼손이 할 일
brief-of-left-hand-work = 달릴 궁수 둘, 자리도 둘. 누가 어디로 가느냐가 중요합니다.
name-of-a-single-step = 딱 한 걸음
brief-of-a-single-step = 무리마다 그 전체를 노릴 수 있는 자리가 하나 있지만, 거리가 같은 적이 일을 그르칩니다. 꼭 멀리 질주할 필요는 없습니다.
name-of-first-light = 첫 햇살
brief-of-first-light = 마지막 적에게는 활 셋이 다 필요합니다. 그때 어디 서 있어야 할지부터 생각하세요.

name-of-first-raids = 첫 습격
name-of-three-sappers = 공병 셋
brief-of-three-sappers = 공격은 차례로 9, 3, 1의 피해를 줍니다. 체력이 가장 많은 공병부터 노리세요.
name-of-odd-one-out = 하나는 열외
brief-of-odd-one-out = 공병은 넷인데 공격은 셋만 맞힙니다. 약한 공병들은 번갈아 맞혀도 됩니다.
name-of-overkill = 과잉 공격
brief-of-overkill = 0 아래로 넘친 피해는 사라집니다. 거의 쓰러진 공병에게 9는 너무 큽니다.
name-of-not-the-biggest = 크다고 다는 아니다
brief-of-not-the-biggest = 가장 큰 공병이 9를 독차지할 수는 없습니다.
name-of-even-shares = 딱 맞는 몫
brief-of-even-shares = 공격 세 번이면 피해가 39, 공병의 체력도 39입니다. 1도 버릴 수 없습니다.
name-of-small-change = 잔돈
brief-of-small-change = 3이면 작은 공병을 단번에 끝낼 수 있습니다. 그 3이 필요한 공병이 또 있지 않을까요?

name-of-the-trenches = 참호
name-of-keep-it-alive = 살려 두기
brief-of-keep-it-alive = 공병 하나가 없어지면 마지막으로 튕길 곳도 없어집니다.
name-of-the-perfect-fit = 안성맞춤
brief-of-the-perfect-fit = 9가 딱 맞는 공병이 있습니다. 그렇다고 그것이 옳은 수는 아닙니다.
name-of-the-foreman = 작업반장
brief-of-the-foreman = 큰 공병은 한 번도 거르지 않고 맞혀야 하지만, 늘 9일 필요는 없습니다.
name-of-two-by-two = 둘씩 둘씩
brief-of-two-by-two = 쌍둥이는 똑같이 대접해야 합니다. 9를 다 쓰고 나면 무엇이 남는지 보세요.
name-of-four-nines = 9가 넷
brief-of-four-nines = 9를 바라는 공병은 넷인데, 쓸 수 있는 9는 세 개뿐입니다.

name-of-under-the-wall = 성벽 아래
name-of-remainders = 나머지
brief-of-remainders = 체력을 3으로 나누면 모두 1이 남는데, 1짜리 조각은 모두에게 돌아가기엔 모자랍니다.
name-of-the-colossus = 거인
brief-of-the-colossus = 9는 모두 거인의 몫입니다. 문제는 튕기는 3과 1을 어디에 주느냐입니다.
name-of-odd-company = 별난 일행
brief-of-odd-company = 공병은 일곱, 여유는 2. 시작하기 전에 9를 누구에게 줄지 정하세요.
name-of-close-count = 빠듯한 셈
brief-of-close-count = 여유가 없습니다. 공병마다 필요한 1을 먼저 세고, 그다음 3을 세세요.
name-of-the-whole-mine = 갱도 전체
brief-of-the-whole-mine = 공격 일곱 번, 공병 일곱. 피해를 1도 버려서는 안 됩니다.

name-of-the-tunnels = 땅굴
name-of-down-the-line = 줄을 따라
brief-of-down-the-line = 땅굴에서 공격은 왼쪽이나 오른쪽으로만 갑니다.
name-of-mind-the-gap = 빈자리 조심
brief-of-mind-the-gap = 9를 바라는 공병이 둘입니다. 누가 먼저인지가 중요할까요?
name-of-end-to-end = 끝에서 끝까지
brief-of-end-to-end = 첫 번째 공병의 마지막 체력 1은 어디서 오는 공격이 깎을까요?
name-of-the-cave-in = 낙반
brief-of-the-cave-in = 이 땅굴의 양쪽 끝은 서로가 필요합니다.

## The words of generated names

name-of-ashen = 잿빛
name-of-crooked = 굽이진
name-of-silent = 고요한
name-of-amber = 호박빛
name-of-hollow = 텅 빈
name-of-bitter = 혹독한
name-of-misty = 안개 낀
name-of-iron = 무쇠
name-of-last = 마지막
name-of-red = 붉은
name-of-cold = 차가운
name-of-lost = 잊힌
name-of-ford = 여울
name-of-gate = 관문
name-of-moor = 황야
name-of-pass = 고개
name-of-keep = 요새
name-of-marsh = 늪
name-of-ridge = 능선
name-of-vale = 골짜기
name-of-watch = 망루
name-of-heath = 벌판
name-of-bridge = 다리
name-of-run = 질주
name-of-chase = 추격
name-of-relay = 파발
name-of-errand = 심부름
name-of-rampart = 성곽
name-of-sally = 출격
name-of-parapet = 흉벽
name-of-alarm = 경보
name-of-quarry = 채석장
name-of-seam = 광층
name-of-pit = 구덩이
name-of-lode = 광맥
name-of-dig = 굴착지
name-of-shaft = 갱도
name-of-crater = 분화구
