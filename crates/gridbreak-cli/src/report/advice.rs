//! What each known mistake is, and how to mend it.

use gridbreak_judge::Mistake;

use crate::report::language::Language;

/// A sentence or two that follow "Likely mistake:".
#[rustfmt::skip]
pub fn on(mistake: Mistake, language: Language) -> &'static str {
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
            "rows and columns are swapped. N is the number of rows.",
            "행과 열이 바뀌었습니다. N이 행의 수입니다.",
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
    }
}
