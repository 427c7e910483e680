//! What each known mistake is, and how to mend it.

use crate::mistakes::mistake::Mistake;
use crate::words::language::Language;

impl Mistake {
    /// What it is and how to mend it, under the heading "Likely mistake".
    pub fn advice(self, language: Language) -> String {
        format!("{} {}", language.pick("Likely mistake:", "의심되는 실수:"), on(self, language))
    }
}

#[rustfmt::skip]
#[expect(clippy::too_many_lines, reason = "it is a table")]
fn on(mistake: Mistake, language: Language) -> &'static str {
    match mistake {
        Mistake::OneVisitedFlag => language.pick(
            "one visited flag for each cell. A later arrival with more left can still win, so what is left belongs in the state.",
            "칸마다 방문 표시가 하나뿐입니다. 늦게 도착해도 자원이 더 남았다면 이길 수 있으니, 남은 자원을 상태에 넣으세요.",
        ),
        Mistake::TwoLayers => language.pick(
            "only two visited layers. Each number of walls broken, 0 to K, needs its own.",
            "방문 배열이 두 층뿐입니다. 부순 벽의 수 0부터 K까지 각각 한 층이 필요합니다.",
        ),
        Mistake::OneBreakTooMany => language.pick(
            "one wall too many may be broken. Check the comparison with K.",
            "벽을 하나 더 부술 수 있게 되어 있습니다. K와 비교하는 조건을 확인하세요.",
        ),
        Mistake::OneBreakTooFew => language.pick(
            "one wall too few may be broken. K breaks need K + 1 layers.",
            "벽을 하나 덜 부수고 있습니다. K번 부수려면 K + 1개의 층이 필요합니다.",
        ),
        Mistake::RowsAndColumnsSwapped => language.pick(
            "rows and columns are swapped. The input gives the number of rows first.",
            "행과 열이 바뀌었습니다. 입력은 행의 수를 먼저 줍니다.",
        ),
        Mistake::CountsMoves => language.pick(
            "moves are counted. The answer counts cells, both ends included.",
            "이동 횟수를 세고 있습니다. 시작과 끝을 포함한 칸의 수를 출력해야 합니다.",
        ),
        Mistake::CountsCells => language.pick(
            "cells are counted. The answer counts moves.",
            "칸의 수를 세고 있습니다. 이동 횟수를 출력해야 합니다.",
        ),
        Mistake::OneByOne => language.pick(
            "the goal is noticed only on entering it. On a 1x1 map the start is the goal.",
            "도착 칸에 들어갈 때만 도착을 확인합니다. 1x1 맵에서는 시작이 곧 도착입니다.",
        ),
        Mistake::OnlyRightAndDown => language.pick(
            "only moves right and down are tried. The best route may go up or left.",
            "오른쪽과 아래로만 움직입니다. 최단 경로는 위나 왼쪽으로 갈 수도 있습니다.",
        ),
        Mistake::MustBreak => language.pick(
            "only routes that break a wall count. Breaking is optional.",
            "벽을 부순 경로만 인정합니다. 부수지 않아도 됩니다.",
        ),
        Mistake::SixteenBits => language.pick(
            "distances are kept in 16 bits. A route can be 500,000 cells long.",
            "거리를 16비트에 저장합니다. 경로의 길이는 500,000칸까지 될 수 있습니다.",
        ),
        Mistake::NightFirst => language.pick(
            "day and night are swapped. The first step is by day.",
            "낮과 밤이 바뀌었습니다. 첫 이동은 낮입니다.",
        ),
        Mistake::NoWaiting => language.pick(
            "the program never waits. Standing still for a step turns night into day.",
            "제자리에 머무르지 않습니다. 한 번 머무르면 밤이 낮으로 바뀝니다.",
        ),
        Mistake::NoWaitingInWalls => language.pick(
            "the program does not wait inside a broken wall, which is allowed.",
            "부순 벽 안에서 머무르지 않습니다. 그 칸에서도 머무를 수 있습니다.",
        ),
        Mistake::WaitAsOneMove => language.pick(
            "wait-then-break is one move of cost 2 on a plain queue, which breaks its order. Queue the wait as a step of its own.",
            "기다렸다 부수기를 비용 2의 이동으로 보통 큐에 넣어 순서가 깨집니다. 기다리기를 따로 한 단계로 넣으세요.",
        ),
        Mistake::NoRainOnUmbrella => language.pick(
            "no rain falls on umbrella cells. It does, right after the pickup.",
            "우산이 있는 칸에 비가 내리지 않습니다. 우산을 든 직후에 비를 맞습니다.",
        ),
        Mistake::NoRainOnStart => language.pick(
            "no rain falls on the start when it is entered again. The statement can be read either way; gridbreak lets it rain, as most accepted programs do.",
            "시작 칸에 다시 들어갈 때 비가 내리지 않습니다. 지문은 두 가지로 읽히지만, gridbreak은 대부분의 정답 코드처럼 비가 내린다고 봅니다.",
        ),
        Mistake::RainOnGoal => language.pick(
            "rain falls on the safe cell. Reaching E ends the walk unharmed.",
            "안전지대에도 비가 내립니다. E에 닿으면 피해 없이 끝납니다.",
        ),
        Mistake::RainBeforePickup => language.pick(
            "rain falls before the umbrella is picked up. The pickup comes first.",
            "우산을 들기 전에 비를 맞습니다. 우산을 먼저 듭니다.",
        ),
        Mistake::AliveAtZero => language.pick(
            "the walker survives with 0 health. That is death.",
            "체력이 0이어도 살아 있습니다. 체력이 0이 되면 죽습니다.",
        ),
        Mistake::UmbrellasAddUp => language.pick(
            "umbrellas add up. A new one replaces the old.",
            "우산의 내구도가 더해집니다. 새 우산을 들면 이전 것은 버립니다.",
        ),
        Mistake::PrunesOnHealth => language.pick(
            "a state is dropped on health alone. Keep it unless another has as much health and as much health + durability.",
            "체력만 보고 가지치기합니다. 체력과 (체력 + 내구도)가 모두 같거나 큰 상태가 있을 때만 버리세요.",
        ),
        Mistake::PrunesOnSum => language.pick(
            "a state is dropped on health + durability alone. The next umbrella replaces the durability, so compare health too.",
            "(체력 + 내구도)만 보고 가지치기합니다. 다음 우산을 들면 내구도가 바뀌므로 체력도 함께 비교하세요.",
        ),
        Mistake::UmbrellaGoneForAll => language.pick(
            "the first route to reach an umbrella removes it for every other. Each route has its own map.",
            "먼저 도착한 경로가 우산을 지워 다른 경로가 쓰지 못합니다. 우산은 경로마다 따로 있습니다.",
        ),
        Mistake::LayerForEachUmbrella => language.pick(
            "a visited layer for each umbrella. Two arrivals in one layer can differ in health and durability, so compare those.",
            "우산마다 방문 배열을 한 층씩 둡니다. 같은 층에서도 체력과 내구도가 다를 수 있으니 그 값을 비교하세요.",
        ),
        Mistake::UmbrellaLayersAndGoneForAll => language.pick(
            "a visited layer for each umbrella, and the first route to reach one takes it off the map for every other. Leave the map as it is, and compare health and durability.",
            "우산마다 방문 배열을 한 층씩 두고, 먼저 도착한 경로가 우산을 맵에서 지웁니다. 맵은 그대로 두고 체력과 내구도를 비교하세요.",
        ),
        Mistake::WidthAndHeightSwapped => language.pick(
            "width and height are swapped. The input gives the number of columns first.",
            "가로와 세로가 바뀌었습니다. 입력은 열의 수를 먼저 줍니다.",
        ),
        Mistake::ChecksASquare => language.pick(
            "the last check runs both of its loops to the number of rows. The inner one must run to the number of columns.",
            "마지막 검사의 두 반복문이 모두 행의 수까지 돕니다. 안쪽은 열의 수까지 돌아야 합니다.",
        ),
        Mistake::LayerForEachKeyCount => language.pick(
            "a visited layer for each number of keys. Each set of keys needs its own, as a bit mask.",
            "열쇠의 개수로 방문을 구분합니다. 열쇠의 집합마다 따로, 비트마스크로 구분하세요.",
        ),
        Mistake::KeysSharedByAll => language.pick(
            "what one route picks up counts for all of them. It belongs in the state, and not in a global.",
            "한 경로가 주운 것을 모든 경로가 씁니다. 전역 변수가 아니라 상태에 넣으세요.",
        ),
        Mistake::DoorsUseUpKeys => language.pick(
            "a key is used up by a door. It is kept.",
            "문을 열면 열쇠가 사라집니다. 열쇠는 계속 쓸 수 있습니다.",
        ),
        Mistake::KeysToggle => language.pick(
            "a key that is met again is dropped. Set its bit with OR, not XOR.",
            "이미 가진 열쇠를 다시 밟으면 열쇠가 사라집니다. 비트는 XOR이 아니라 OR로 켜세요.",
        ),
        Mistake::GoalBlocksTheWay => language.pick(
            "the goal is a wall until it counts. It may be crossed at any time.",
            "조건을 채우기 전에는 도착 칸을 벽으로 봅니다. 언제든 지나갈 수 있습니다.",
        ),
        Mistake::OneCostForAllHeadings => language.pick(
            "one best cost for each cell. A dearer arrival in another direction can still win, so the direction belongs in the state.",
            "칸마다 최소 비용을 하나만 저장합니다. 더 비싸도 방향이 다르면 이길 수 있으니, 방향을 상태에 넣으세요.",
        ),
        Mistake::FirstArrivalWins => language.pick(
            "a plain BFS keeps the first arrival, but moves differ in cost. Use Dijkstra's algorithm or a 0-1 BFS.",
            "보통 BFS로 먼저 도착한 값을 확정하지만 이동마다 비용이 다릅니다. 다익스트라나 0-1 BFS를 쓰세요.",
        ),
        Mistake::FirstMoveIsATurn => language.pick(
            "the first move can count as a turn. It may go any way for free.",
            "첫 이동을 방향 전환으로 셉니다. 처음에는 어느 방향으로든 비용 없이 출발합니다.",
        ),
        Mistake::TurnsAnywhere => language.pick(
            "the route turns on any cell. It may turn only on the marked ones.",
            "아무 칸에서나 방향을 바꿉니다. 표시된 칸에서만 바꿀 수 있습니다.",
        ),
        Mistake::StopsWhileSliding => language.pick(
            "a slide over the goal counts. It must end there.",
            "미끄러지다 도착 칸을 지나쳐도 인정합니다. 그 칸에서 멈춰야 합니다.",
        ),
        Mistake::StartBlocksSlides => language.pick(
            "the start ends a slide. Once it is left, it is floor.",
            "출발 칸에서 미끄러짐이 막힙니다. 떠난 뒤에는 보통 빈칸입니다.",
        ),
        Mistake::ForgetsTheStart => language.pick(
            "the start's own cost is left out. Both ends are paid for.",
            "출발 칸의 비용을 빼먹었습니다. 양 끝 칸 모두 비용을 냅니다.",
        ),
        Mistake::OnlyOneSource => language.pick(
            "only one source is searched from. Queue them all before the search begins.",
            "출발점을 하나만 씁니다. 탐색을 시작하기 전에 모두 큐에 넣으세요.",
        ),
        Mistake::SourcesInTurn => language.pick(
            "each source is searched to the end before the next. They spread at once, so queue them all first.",
            "출발점마다 차례로 끝까지 탐색합니다. 동시에 퍼지므로 처음에 모두 큐에 넣으세요.",
        ),
        Mistake::IgnoresUnreached => language.pick(
            "cells that are never reached go unnoticed. Look for them after the search.",
            "끝내 닿지 못한 칸을 확인하지 않습니다. 탐색이 끝난 뒤에 찾아보세요.",
        ),
        Mistake::CountsTheStart => language.pick(
            "the start counts as a step. A source is reached at step 0.",
            "출발을 한 단계로 셉니다. 출발점은 0번째입니다.",
        ),
        Mistake::StaysOnItsFloor => language.pick(
            "no move leads to another floor. A cell has six neighbors.",
            "다른 층으로 움직이지 않습니다. 이웃은 여섯 칸입니다.",
        ),
        Mistake::TravelerWinsTies => language.pick(
            "a cell may be entered just as the fire or water takes it. Spread first, and then move.",
            "불이나 물이 닿는 바로 그 순간에도 칸에 들어갑니다. 먼저 퍼뜨린 뒤에 움직이세요.",
        ),
        Mistake::UnreachedCellsBurn => language.pick(
            "a cell that the fire or water never reaches counts as taken. Its time is infinite, and not -1 or 0.",
            "불이나 물이 끝내 닿지 않는 칸을 막힌 칸으로 봅니다. 그 칸의 시각은 -1이나 0이 아니라 무한대입니다.",
        ),
        Mistake::OnlyOneFire => language.pick(
            "only one fire or spring spreads. There may be several.",
            "불이나 물을 하나만 퍼뜨립니다. 여러 개일 수 있습니다.",
        ),
        Mistake::FireIgnoresShelter => language.pick(
            "the fire or water also takes cells that stop it, such as the goal.",
            "불이나 물이 도착 칸처럼 들어갈 수 없는 칸에도 퍼집니다.",
        ),
        Mistake::ForgetsTheExit => language.pick(
            "the move off the map is not counted. It takes a step too.",
            "맵 밖으로 나가는 이동을 세지 않습니다. 그것도 한 걸음입니다.",
        ),
        Mistake::MissesExitAtStart => language.pick(
            "the border is noticed only on entering it. A start on the border is out in one step.",
            "가장자리에 들어갈 때만 탈출을 확인합니다. 가장자리에서 출발하면 한 걸음에 나갑니다.",
        ),
    }
}
