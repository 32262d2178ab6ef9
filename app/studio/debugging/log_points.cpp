#include "studio/debugging/debugger_parts.h"

#include "common/glyph_text.h"
#include "panels/console/console_panel.h"
#include "panels/debugger/breakpoint_list.h"
#include "panels/debugger/debugger_panel.h"
#include "panels/gauges/timeline_slider.h"
#include "past/log_search.h"
#include "player/player.h"

#include <QStatusBar>

namespace studio {
namespace {

using panels::ConsolePanel;

class LogPoints : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::LogPoints)

public:
    LogPoints(const Parts& parts, DebuggerParts debugging)
        : QObject(&parts.workspace), m_parts(parts), m_debugging(std::move(debugging)) {
        connect(&parts.player, &player::Player::logged, this, [this](const std::vector<debug::LogRow>& rows, bool cut) {
            if (!m_isSearching)
                return m_parts.console.log(linksOf(rows), cut);
            m_held.insert(m_held.end(), rows.begin(), rows.end());
            m_held.erase(m_held.begin(), m_held.end() - std::min<ptrdiff_t>(std::ssize(m_held), mostHeld));
        });
        connect(&parts.player, &player::Player::started, this, [this] {
            ++m_search;
            m_isSearching = false;
            m_held.clear();
        });
        connect(&m_debugging.panel.breakpoints(), &debugger::BreakpointList::changed, this, [this] { findNew(); });
    }

private:
    static constexpr ptrdiff_t mostHeld = 400;

    template <typename Rows>
    std::vector<ConsolePanel::LogLink> linksOf(const Rows& rows) {
        std::vector<ConsolePanel::LogLink> links;
        for (const debug::LogRow& row : rows) {
            const auto go = [this, moment = row.moment] {
                const player::Progress& progress = m_parts.player.progress();
                if (moment.tick >= progress.first && moment.tick < progress.end)
                    m_parts.player.send(player::request::Travel{moment});
                else
                    m_parts.statusBar.showMessage(tr("That moment is no longer in the timeline."), noticeMilliseconds);
            };
            links.emplace_back(panels::clockText(row.moment.tick, true) + "  " + common::toShown(row.text), go);
        }
        return links;
    }

    /// A log point is new if it logs something else than before, or only if something else holds.
    void findNew() {
        const auto before = std::exchange(m_known, {});
        debug::Traps traps{m_debugging.traps().sources};
        for (const debugger::BreakpointList::Entry& entry : m_debugging.panel.breakpoints().entries()) {
            if (entry.breakpoint.log.empty() || !entry.isEnabled)
                continue;
            const auto known = m_known.emplace(entry.id, entry.breakpoint.log, entry.breakpoint.condition).first;
            if (!before.contains(*known))
                traps.breakpoints.push_back(entry.breakpoint);
        }
        if (m_known.empty())
            endSearch();
        if (!traps.breakpoints.empty() && m_parts.player.progress().now > 0)
            fillIn(std::move(traps));
    }

    void endSearch() {
        ++m_search;
        if (std::exchange(m_isSearching, false))
            m_parts.statusBar.clearMessage();
        m_parts.console.log(linksOf(std::exchange(m_held, {})), false);
    }

    void fillIn(debug::Traps traps) {
        const int line = traps.breakpoints[0].position.line;
        const auto search = std::make_shared<past::LogSearch>(std::move(traps));
        m_isSearching = true;
        m_parts.player.pursue(search, this, [this, search, line, number = ++m_search](std::optional<double> progress) {
            if (number != m_search)
                return false;
            if (progress) {
                m_parts.statusBar.showMessage(tr("Logging the past: %1%").arg(qRound(100 * *progress)),
                                              noticeMilliseconds);
                return true;
            }
            if (!search->isOutdated())
                show(*search, line);
            endSearch();
            return false;
        });
    }

    void show(const past::LogSearch& search, int line) {
        ConsolePanel& console = m_parts.console;
        Workspace::reveal(&console);
        const int64_t omitted = search.count() - std::ssize(search.rows());
        console.say(
            search.count() == 0 ? tr("Line %1 would have logged nothing so far.").arg(line)
            : omitted > 0
                ? tr("Line %1 would have logged %2 rows so far. These are the last; a click goes to its moment:")
                      .arg(line)
                      .arg(search.count())
                : tr("Line %1 would have logged this so far. A click on a row goes to its moment:").arg(line),
            ConsolePanel::Tone::Note);
        console.logAll(linksOf(search.rows()));
        if (search.error())
            console.say(tr("In the past, %1").arg(common::shownMessage(*search.error())), ConsolePanel::Tone::Warning);
    }

    Parts m_parts;
    DebuggerParts m_debugging;
    std::set<std::tuple<int, std::string, std::string>> m_known;
    /// What has been logged while the past is searched, and comes after that.
    std::vector<debug::LogRow> m_held;
    int m_search = 0;
    bool m_isSearching = false;
};

} // namespace

void addLogPoints(const Parts& parts, const DebuggerParts& debugging) {
    new LogPoints(parts, debugging);
}

} // namespace studio
