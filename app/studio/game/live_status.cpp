#include "studio/game/live_status.h"

#include "common/action_registry.h"
#include "common/eliding_label.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "studio/shell/parts.h"

#include <QHBoxLayout>
#include <QLocale>
#include <QToolButton>

namespace studio {
namespace {

QStringList shownNames(const std::vector<std::string>& names) {
    QStringList shown;
    for (const std::string& name : names)
        shown << (name.empty() ? LiveStatus::tr("the main loop") : common::toShown(name));
    return shown;
}

} // namespace

LiveStatus::LiveStatus(QAction* replay, QAction* replayCall)
    : m_replay(replay), m_replayCall(replayCall), m_button(new QToolButton), m_text(new common::ElidingLabel) {
    setFixedHeight(6 * common::grid); // the bar shows all that it holds whenever its height changes
    m_text->setObjectName("liveStatus");
    m_button->setObjectName("liveReplay");
    m_button->setText(tr("Replay"));
    m_button->setFocusPolicy(Qt::NoFocus);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->hide();
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &LiveStatus::clear);
    connect(m_button, &QToolButton::clicked, this, [this] { m_offer->trigger(); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * common::grid, 0, 0, 0);
    layout->setSpacing(2 * common::grid);
    layout->addWidget(m_button);
    layout->addWidget(m_text, 1);
}

QString LiveStatus::describe(const lang::Diagnostic& diagnostic) {
    const QString message = common::shownMessage(diagnostic.message);
    return diagnostic.position.line ? tr("Line %1: %2").arg(diagnostic.position.line).arg(message) : message;
}

QString LiveStatus::listOf(QStringList names) {
    constexpr qsizetype mostNames = 4;
    names.removeDuplicates();
    if (names.size() > mostNames)
        names = names.first(mostNames - 1) << tr("%n more", nullptr, static_cast<int>(names.size() - mostNames + 1));
    return names.join(", ");
}

QString LiveStatus::changesOf(const vm::EditReport& report) {
    using Report = vm::EditReport;
    QStringList names = shownNames(report.changes);
    const QList<std::pair<int, QString>> parts{
        {Report::Sprites, tr("sprites")},     {Report::Map, tr("map")},           {Report::Flags, tr("flags")},
        {Report::Sounds, tr("sounds")},       {Report::Music, tr("music")},       {Report::Memory, tr("memory")},
        {Report::Menu, tr("the pause menu")}, {Report::Pictures, tr("pictures")}, {Report::Level, tr("the level")}};
    for (const auto& [part, name] : parts) {
        if (report.data & part)
            names << name;
    }
    return names.isEmpty() ? QString() : tr("Reloaded %1").arg(listOf(names));
}

QStringList LiveStatus::shortfallsOf(const vm::EditReport& report, replay::Tick now) {
    QStringList lines;
    for (const lang::Diagnostic& part : report.stale)
        lines << describe(part);
    if (report.lastCall) {
        const double seconds = static_cast<double>(now - report.lastCall->tick) / vm::ticksPerSecond;
        lines << tr("%1 last ran %2 s ago, before the edit.")
                     .arg(common::toShown(report.lastCall->function), QLocale().toString(seconds, 'f', seconds < 10));
    }
    if (!report.gone.empty())
        lines << tr("Play has removed or replaced %1, so that does not change.").arg(listOf(shownNames(report.gone)));
    return lines;
}

void LiveStatus::showOutcome(const replay::EditOutcome& outcome, replay::Tick now, bool hasEnded, bool isEditInGame) {
    using Replay = replay::EditOutcome::Replay;
    const vm::EditReport& report = outcome.report;
    if (report.syntaxError)
        return say(tr("Not reloaded. %1").arg(describe({report.syntaxError->position, report.syntaxError->message})),
                   "error");
    if (!report.waitingCart.empty())
        return say(tr("%1 gets the edit when it is next loaded.").arg(common::toShown(report.waitingCart)), "muted",
                   m_replay);
    const QString changes = changesOf(report);
    QStringList lines = shortfallsOf(report, now);
    if (outcome.replay == Replay::InBackground)
        return say(tr("Replaying with the edit in the background…"), "muted", nullptr, lines);
    if (outcome.replay == Replay::GivenUp)
        lines << tr("A replay does not get this far, so the game goes on as it was.");
    if (!lines.isEmpty()) {
        const bool isWrong = !report.stale.empty() || outcome.replay == Replay::GivenUp;
        return say(lines.join(' '), isWrong ? "warning" : "muted",
                   report.stale.empty() && report.lastCall ? m_replayCall : m_replay,
                   changes.isEmpty() ? QStringList() : QStringList(changes));
    }
    if (outcome.replay == Replay::Done)
        say(tr("Replayed with the edit"), "success");
    else if (hasEnded)
        say(tr("The cart has ended, so its picture is from before the edit."), "muted", m_replay);
    else if (!changes.isEmpty())
        say(changes, "success");
    else if (!isEditInGame)
        say(tr("No cart includes that file, so the game is as it was."), "muted");
    else if (m_text->property("tone") != "success")
        say(tr("The game is up to date"), "muted");
}

void LiveStatus::say(const QString& text, const char* tone, QAction* offer, const QStringList& more) {
    m_text->setText(text);
    QString tip = "<p>" + text.toHtmlEscaped();
    for (const QString& line : more)
        tip += "<p>" + line.toHtmlEscaped();
    m_text->setToolTip(text.isEmpty() ? text : tip);
    common::setLook(m_text, "tone", tone);

    const bool isNews = !offer && more.isEmpty() && std::string_view(tone) != "error" && !text.isEmpty();
    isNews ? m_expiry.start(noticeMilliseconds) : m_expiry.stop();
    m_offer = offer;
    m_button->setVisible(offer);
    if (offer) {
        m_button->setIcon(m_replay->icon());
        m_button->setToolTip(offer->toolTip());
    }
}

} // namespace studio
