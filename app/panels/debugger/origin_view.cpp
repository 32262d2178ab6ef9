#include "panels/debugger/origin_view.h"

#include "common/eliding_label.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/debugger/debugger_model.h"
#include "panels/debugger/item_view.h"
#include "panels/gauges/timeline_slider.h"
#include "panels/profiler/profiler_texts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QToolButton>

namespace debugger {
namespace {

using common::grid;
using debug::Write;

enum OriginColumn { What, Line, When };

QString equation(const std::string& name, const std::string& value) {
    constexpr int longest = 28;
    const auto cut = [](const QString& text) { return text.size() > longest ? text.left(longest - 1) + u'…' : text; };
    return name.empty() ? cut(common::toShown(value))
                        : cut(common::toShown(name)) + " = " + cut(common::toShown(value));
}

QString nameOf(const past::Subject& subject) {
    return subject.name.empty() ? OriginView::tr("the value") : common::toShown(subject.name);
}

} // namespace

OriginView::OriginView(DebuggerModel& model)
    : m_model(model), m_title(new common::ElidingLabel), m_cancel(new QToolButton), m_progress(new QProgressBar),
      m_rows(new ItemView({tr("Value"), tr("Written by"), tr("When")},
                          tr("Right-click a variable, in the code or in the tree, and ask where it came from."), 3)) {
    m_title->setObjectName("originTitle");
    m_cancel->setText(tr("Cancel"));
    m_cancel->setToolTip(tr("Stop searching the past"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(30 * grid);
    m_progress->setAccessibleName(tr("Progress of the search"));
    m_rows->setObjectName("origins");
    m_rows->header()->hide();
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(Line, QHeaderView::Stretch);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(2 * grid, 0, grid, 0);
    bar->setSpacing(2 * grid);
    bar->addStrut(7 * grid);
    bar->addWidget(m_title, 1);
    bar->addWidget(m_progress);
    bar->addWidget(m_cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_rows, 1);

    connect(m_cancel, &QToolButton::clicked, this, [this] {
        endSearch();
        say(tr("The search was cancelled."));
    });
    connect(m_rows, &QTreeWidget::itemClicked, this, &OriginView::choose);
    connect(m_rows, &QTreeWidget::itemActivated, this, &OriginView::choose);
    connect(&model.player(), &player::Player::started, this, &OriginView::clear);
    connect(&model.player(), &player::Player::progressed, this, [this] {
        const player::Progress& progress = m_model.player().progress();
        if (progress.end == 0 || (!m_targets.empty() && progress.revision != m_revision))
            clear();
    });
    clear();
}

void OriginView::clear() {
    endSearch();
    m_rows->clear();
    m_targets.clear();
    say({});
}

void OriginView::say(const QString& text) {
    m_title->setText(text);
    m_title->setToolTip(text.isEmpty() ? text : common::plainTip(text));
}

void OriginView::endSearch() {
    ++m_search;
    m_progress->hide();
    m_cancel->hide();
}

void OriginView::run(const std::shared_ptr<past::Search>& search, const std::function<void()>& finish) {
    if (m_model.player().state() == player::State::Running)
        m_model.player().setPaused(true);
    m_model.player().pursue(search, this, [this, search, finish, number = ++m_search](std::optional<double> progress) {
        if (number != m_search)
            return false;
        if (progress) {
            m_progress->setValue(static_cast<int>(100 * *progress));
            m_progress->show();
            m_cancel->show();
            return true;
        }
        endSearch();
        m_revision = m_model.player().progress().revision;
        search->isOutdated() ? say(tr("The past has changed meanwhile. Ask again.")) : finish();
        return false;
    });
}

void OriginView::showOrigin(const past::Question& question) {
    clear();
    say(tr("Searching the past…"));
    follow(question);
}

void OriginView::follow(const past::Question& question) {
    const auto search = std::make_shared<past::OriginSearch>(question);
    run(search, [this, search] {
        if (search->trail())
            addTrail(*search->trail());
        else
            say(tr("That is no variable, field or byte at this moment."));
    });
}

void OriginView::showWrites(const past::Question& question) {
    clear();
    say(tr("Searching the past…"));
    const auto search = std::make_shared<past::WriteSearch>(question);
    run(search, [this, search] {
        const std::optional<past::Subject>& subject = search->subject();
        if (!subject)
            return say(tr("That is no variable, field or byte at this moment."));
        const auto kept = std::ssize(search->writes());
        say(search->count() == kept
                ? tr("Writes to %1: %2").arg(nameOf(*subject)).arg(kept)
                : tr("Writes to %1: %2, of which these are the nearest").arg(nameOf(*subject)).arg(search->count()));
        QTreeWidgetItem* latest = nullptr;
        for (const Write& write : search->writes()) {
            QTreeWidgetItem* const item = addWrite({}, write);
            latest = write.moment < subject->moment ? item : latest;
        }
        if (kept == 0)
            addNote(tr("Nothing has written it."));
        m_rows->setCurrentItem(latest);
    });
}

void OriginView::addTrail(const past::Trail& trail) {
    if (m_targets.empty())
        say(tr("How %1 came to be %2, latest first").arg(nameOf(trail.subject), equation({}, trail.subject.value)));
    QTreeWidgetItem* first = nullptr;
    for (const past::Trail::Link& link : trail.links) {
        QTreeWidgetItem* const item = addWrite(link.name, link.write);
        first = first ? first : item;
    }
    addEnd(trail);
    m_rows->scrollToBottom();
    if (!first)
        return;
    m_rows->setCurrentItem(first);
    // The start of the cart is nowhere to go.
    if (trail.links[0].write.kind != Write::Kind::Start)
        choose(first);
}

void OriginView::addEnd(const past::Trail& trail) {
    using End = past::Trail::End;
    using Kind = past::Explanation::Kind;
    const past::Explanation& origin = trail.origin;
    if (trail.end == End::Forgotten)
        addNote(tr("It was written before the oldest moment that the timeline still has."));
    else if (trail.end == End::NeverWritten && trail.links.back().write.site)
        addNote(
            tr("That line made the table. Nothing has written %1 since.").arg(common::toShown(trail.links.back().name)),
            true);
    else if (origin.kind == Kind::Missing)
        addNote(tr("No value was passed or returned there."), true);
    if (origin.overflow)
        addNote(tr("It overflowed there: %1").arg(common::toShown(*origin.overflow)), true);
    if (!origin.inputs.empty())
        addNote(trail.end == End::TooLong ? tr("It goes further back. Click to follow it:")
                                          : tr("It was worked out from these. Click one to follow it:"));
    else if (!origin.detail.empty())
        addNote(tr("It is from %1().").arg(common::toShown(origin.detail)));
    for (const past::Subject& input : origin.inputs) {
        QTreeWidgetItem* const item = addRow({"  " + equation(input.name, input.value)}, input);
        item->setForeground(What, common::Theme::current().accent);
        item->setToolTip(What, tr("Where did this come from?"));
        item->setFirstColumnSpanned(true);
    }
}

QTreeWidgetItem* OriginView::addRow(const QStringList& texts, Target target) {
    auto* item = new QTreeWidgetItem(m_rows, texts);
    for (const int column : {What, Line})
        item->setFont(column, common::codeFont(common::codePixelSize - 1));
    m_targets.push_back(std::move(target));
    return item;
}

QTreeWidgetItem* OriginView::addWrite(const std::string& name, const Write& write) {
    const QString cause = write.kind == Write::Kind::Edit     ? tr("a live edit")
                          : write.kind == Write::Kind::Change ? tr("a change of yours in the debugger")
                                                              : tr("nothing since the cart started");
    const QString time = panels::clockText(write.moment.tick, true);
    const QString place =
        write.site ? profiler::placeText(write.site.place(), &write.site.source(), m_model.player().cartName())
                   : QString();
    QTreeWidgetItem* const item =
        addRow({equation(name, write.value),
                write.site ? common::toShown(debug::lineText(write.site.source(), write.site.offset)) : cause,
                write.site ? place + " · " + time : time},
               write);
    if (!write.site)
        item->setFont(Line, font());
    item->setForeground(What, common::Theme::current().success);
    item->setSizeHint(What, m_rows->sizeHintForIndex(m_rows->indexFromItem(item)) + QSize(4 * grid, 0));
    item->setForeground(When, common::Theme::current().muted);
    item->setToolTip(What, common::plainTip(common::toShown(write.value).left(200)));
    item->setToolTip(Line, common::plainTip(item->text(Line)));
    item->setToolTip(When, tr("Tick %1").arg(write.moment.tick));
    return item;
}

void OriginView::addNote(const QString& text, bool isWarning) {
    QTreeWidgetItem* const item = addRow({text}, {});
    item->setFont(What, font());
    item->setForeground(What, isWarning ? common::Theme::current().warning : common::Theme::current().muted);
    item->setToolTip(What, common::plainTip(text));
    item->setFlags(Qt::ItemIsEnabled);
    item->setFirstColumnSpanned(true);
}

void OriginView::choose(QTreeWidgetItem* item) {
    const Target target = m_targets[m_rows->indexOfTopLevelItem(item)];
    if (const auto* const write = std::get_if<Write>(&target)) {
        const cart::Message why =
            cart::Message::tr("Stopped where %1 is written").arg(common::fromShown(item->text(What)));
        m_model.player().send(
            player::request::Travel{write->site ? write->moment : debug::Moment{write->moment.tick + 1, 0},
                                    {debug::Stop::Reason::Travel, why}});
    } else if (const auto* const input = std::get_if<past::Subject>(&target)) {
        // The other inputs stay, so that another way can be tried; what followed from an earlier choice goes.
        auto end = m_targets.begin() + m_rows->indexOfTopLevelItem(item);
        end = std::find_if(end, m_targets.end(),
                           [](const Target& other) { return !std::holds_alternative<past::Subject>(other); });
        m_targets.erase(end, m_targets.end());
        while (m_rows->topLevelItemCount() > std::ssize(m_targets))
            delete m_rows->topLevelItem(m_rows->topLevelItemCount() - 1);
        follow(*input);
    }
}

} // namespace debugger
