#include "playtest/explorer.h"

#include "playtest/shortening.h"

#include <algorithm>

namespace playtest {
namespace {

using Change = Novelty::Change;

/// A state that takes longer than this to reach gets a snapshot.
constexpr replay::Tick ticksWorthSnapshot = 48;
constexpr int variantPercent = 15, roamPercent = 35, profilePercent = 5;
constexpr std::chrono::milliseconds longestShortening(1500), longestSlowShortening(300), roamingTurn(100);
constexpr replay::Tick longestRoaming = replay::Tick{300} * vm::ticksPerSecond;
constexpr size_t mostViews = 100'000;

} // namespace

Explorer::Explorer(const Setup& setup)
    : m_setup(setup), m_player(setup.files, setup.opening, setup.isCancelled), m_maker(setup.seed),
      m_random(setup.seed + 1), m_snapshots(setup.bytes) {
    m_player.machine().setObserver(&m_coverage);
}

void Explorer::work() {
    Notebook& notebook = m_setup.notebook;
    std::unique_lock lock(notebook.mutex);
    const auto [node, kind] = notebook.archive.choose(m_random);
    notebook.ticks += std::exchange(m_ticks, 0);
    const Clock::time_point start = Clock::now();
    if (isDue(m_roamTime, roamPercent) && (node != Archive::none || !notebook.findings.empty())) {
        lock.unlock();
        roam(node);
        m_roamTime += Clock::now() - start;
        return;
    }
    const bool isVariant = isDue(m_nearTime + m_farTime, variantPercent) && !m_snapshots.isEmpty();
    // A way that leads far takes as long as hundreds of fresh starts, so the two share the time and not the turns.
    const bool isFar = m_farTime < m_nearTime;
    notebook.variants += isVariant ? 1 : 0;
    lock.unlock();

    isVariant ? goToVariant(isFar ? node : Archive::none) : goTo(node);
    // Extremes are reached by keeping at it.
    playBurst((4 + static_cast<int>(m_random() % 20)) *
              (kind == Feature::Kind::Extreme && m_random() % 2 == 0 ? 6 : 1));
    if (isVariant)
        (isFar ? m_farTime : m_nearTime) += Clock::now() - start;
}

bool Explorer::isDue(Clock::duration taken, int percent) const {
    return taken * 100 < (Clock::now() - m_start) * percent;
}

void Explorer::roam(NodeId node) {
    if (const auto roamer = std::exchange(m_roamer, std::nullopt)) {
        m_player.restore(roamer->first);
        m_way = roamer->second;
    } else {
        m_random() % 2 == 0 ? goTo(node) : goToVariant(Archive::none);
        m_roamerEnd = m_player.course().now + longestRoaming;
        if (const std::optional<Cause> cause = m_player.isOver() ? m_player.cause() : std::nullopt)
            report(*cause);
    }
    const Clock::time_point end = Clock::now() + roamingTurn;
    bool goesOn = true;
    while (goesOn && (Clock::now() < end || m_player.isStuck())) {
        const auto ticks = static_cast<uint8_t>(4 + m_random() % 17);
        goesOn =
            play({static_cast<uint16_t>(m_random() % console::Pause), ticks}) && m_player.course().now < m_roamerEnd;
        if (!m_player.isStuck() && offer({}))
            m_snapshots.keep(m_way.from, m_player);
    }
    if (goesOn)
        m_roamer.emplace(m_player.save(), m_way);
}

void Explorer::begin(const Archive::Way& way) {
    if (way.from == Archive::none) {
        m_player.start(way.seed);
        m_ticks += m_player.course().now;
    } else {
        m_player.restore(m_snapshots.use(way.from));
    }
}

void Explorer::goTo(NodeId node) {
    Archive::Way way{Archive::none, firstSeed()};
    if (const std::scoped_lock lock(m_setup.notebook.mutex); node != Archive::none)
        way = m_setup.notebook.archive.wayTo(node, [this](NodeId other) { return m_snapshots.contains(other); });
    begin(way);
    const replay::Tick from = m_player.course().now;
    for (size_t at = 0; at < way.moves.size() && !m_setup.isCancelled(); ++at)
        m_player.play(way.moves[at]);
    m_ticks += m_player.course().now - from;
    if (node != Archive::none && (way.from == Archive::none || m_player.course().now - from > ticksWorthSnapshot))
        m_snapshots.keep(node, m_player);
    m_way = {node, way.seed};
}

void Explorer::goToVariant(NodeId node) {
    Moves moves;
    if (const std::scoped_lock lock(m_setup.notebook.mutex); node != Archive::none)
        moves = m_setup.notebook.archive.wayTo(node, [](NodeId) { return false; }).moves;
    // With another seed, an opening would lead somewhere else.
    const int choice = *m_setup.opening.length > 0 ? 0 : static_cast<int>(m_random() % 3);
    m_way = {Archive::none,
             {choice == 0 ? firstSeed().random : static_cast<int>(m_random() % 0x8000),
              choice == 1 ? firstSeed().order : static_cast<uint32_t>(1 + m_random() % 0x8000)}};
    begin(m_way);
    for (size_t at = 0; at < moves.size() && play(moves[at]); ++at) {
    }
}

void Explorer::playBurst(int length) {
    if (const std::optional<Cause> cause = m_player.isOver() ? m_player.cause() : std::nullopt)
        report(*cause);
    m_maker.changeStyle(m_player.machine());
    Change change = Change::Jump;
    bool wasIdle = false;
    // What is new earns more moves, but not without end.
    int extensions = 4 * length;
    for (int left = length; (left > 0 || m_player.isStuck()) && !m_player.isOver(); --left) {
        const Move move = m_maker.next(m_player.course().frameTicks);
        if (!play(move))
            break;
        if (m_player.isStuck() || m_player.machine().isMenuOpen())
            continue;
        if (change != Change::Jump && move.isIdle() && wasIdle)
            change = Change::Idle;
        wasIdle = move.isIdle();
        const auto& features = m_novelty.look(m_player.machine(), m_player.course().now,
                                              std::exchange(change, Change::Steered), left == 1);
        if (offer(features) && left > 1 && --extensions > 0)
            ++left;
    }
    if (m_player.isOver() || m_setup.isCancelled()) {
        // Its lines count, even if it ended before its first move or is still waiting for a frame.
        std::ranges::move(m_coverage.take(), std::back_inserter(m_reached));
        offer({});
    }
}

bool Explorer::play(const Move& move) {
    if (m_player.isOver() || m_setup.isCancelled())
        return false;
    const replay::Tick before = m_player.course().now;
    const bool wasStuck = m_player.isStuck();
    m_way.moves.push_back(move);
    m_player.play(move);
    m_ticks += m_player.course().now - before;
    const size_t known = m_reached.size();
    std::ranges::move(m_coverage.take(), std::back_inserter(m_reached));

    const std::optional<Cause> cause =
        m_player.isOver() || (m_player.isStuck() && !wasStuck) ? m_player.cause() : std::nullopt;
    if (cause && m_player.isOver())
        report(*cause);
    if (cause && (m_player.isOver() || isKnown(*cause)))
        return false;
    const bool hasTime = isDue(m_profileTime, profilePercent);
    if (const std::optional<replay::Tick> slow = m_player.slowFrame(); slow && (hasTime || m_reached.size() > known))
        return profileSlowFrame(*slow);
    return !m_player.isOver();
}

bool Explorer::offer(std::span<const Feature> features) {
    std::vector<Feature> all(features.begin(), features.end());
    const std::optional<console::Point> view =
        m_player.machine().level() == 0 ? m_player.machine().mapView() : std::nullopt;
    const std::vector<vm::LevelStep> steps = m_player.takeSteps();
    const std::pair cell = view ? std::pair(view->x >> 3, view->y >> 3) : m_lastView;
    if (all.empty() && m_reached.empty() && cell == m_lastView && steps.empty())
        return false;

    Notebook& notebook = m_setup.notebook;
    const std::scoped_lock lock(notebook.mutex);
    if (auto& views = notebook.views[m_player.machine().cartName()]; view && views.size() < mostViews)
        views.insert(m_lastView = cell);
    notebook.steps.insert(steps.begin(), steps.end());
    bool hasNewCode = false;
    for (const Reached& reached : std::exchange(m_reached, {})) {
        if (notebook.coverage.add(reached) && !std::exchange(hasNewCode, true))
            all.push_back({Feature::Kind::Code, 0,
                           mixed(mixed(reached.routine, reached.instruction),
                                 std::hash<std::string>()(reached.program->game().name)),
                           0});
    }
    const NodeId node = m_player.isOver() ? Archive::none : notebook.archive.add(m_way, all);
    if (node != Archive::none)
        m_way = {node, m_way.seed};
    return node != Archive::none;
}

Archive::Way Explorer::wholeWay(bool mayUseSnapshot) {
    const std::scoped_lock lock(m_setup.notebook.mutex);
    const auto isStart = [&](NodeId node) { return mayUseSnapshot && m_snapshots.contains(node); };
    Archive::Way way = m_way.from == Archive::none ? Archive::Way{Archive::none, m_way.seed}
                                                   : m_setup.notebook.archive.wayTo(m_way.from, isStart);
    way.moves.insert(way.moves.end(), m_way.moves.begin(), m_way.moves.end());
    return way;
}

bool Explorer::profileSlowFrame(replay::Tick end) {
    const Clock::time_point start = Clock::now();
    const Archive::Way way = wholeWay(true);
    begin(way);
    const std::optional<Cause> cause = m_player.profile(way.moves, end);
    m_profileTime += Clock::now() - start;
    if (cause)
        report(*cause);
    return !m_player.isOver();
}

bool Explorer::isKnown(const Cause& cause) {
    const std::scoped_lock lock(m_setup.notebook.mutex);
    return std::ranges::any_of(m_setup.notebook.causes, [&](const auto& known) { return known.first.isSameAs(cause); });
}

void Explorer::report(const Cause& cause) {
    Notebook& notebook = m_setup.notebook;
    const auto isSame = [&](const auto& known) { return known.first.isSameAs(cause); };
    const replay::Tick length = m_player.course().now;
    std::unique_lock lock(notebook.mutex);
    // A far shorter way to a known cause is worth writing down too.
    const auto known = std::ranges::find_if(notebook.causes, isSame);
    const bool isNew = known == notebook.causes.end();
    if (isNew ? notebook.causes.size() >= Notebook::mostFindings : length > known->second / 2)
        return;
    (isNew ? notebook.causes.emplace_back(cause, 0) : *known).second = length;
    lock.unlock();

    // A player of its own, which is never cut short, leaves this one where it is.
    const Archive::Way way = wholeWay(false);
    TestPlayer scribe(m_setup.files, m_setup.opening, [] { return false; });
    const Clock::time_point deadline =
        Clock::now() + (cause.kind == Cause::Kind::Slow ? longestSlowShortening : longestShortening);
    std::optional<PlaytestFinding> finding = makeFinding(scribe, cause, way.seed, firstSeed(), way.moves, [&] {
        return Clock::now() > deadline || m_setup.isCancelled();
    });
    lock.lock();
    const auto earlier = std::ranges::find_if(
        notebook.findings, [&](const PlaytestFinding& other) { return other.cause.isSameAs(cause); });
    if (earlier != notebook.findings.end()) {
        if (finding && finding->recording.length < earlier->recording.length)
            *earlier = std::move(*finding);
    } else if (finding) {
        notebook.findings.push_back(std::move(*finding));
    } else {
        std::erase_if(notebook.causes, isSame);
    }
}

} // namespace playtest
