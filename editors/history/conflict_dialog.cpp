#include "history/conflict_dialog.h"

#include "cart/pictures/picture_text.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "history/side_by_side.h"
#include "tiled/references.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace history {

using common::grid;
using compare::Choice;

namespace {

QString titleOf(const compare::Conflict& conflict) {
    QStringList places;
    for (const cart::Message& place : conflict.places)
        places << common::translated(place);
    const QString title = common::translated(conflict.part.title());
    return places.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, places.mid(0, 3).join("; "));
}

} // namespace

ConflictDialog::ConflictDialog(const compare::CartContent* base, const compare::CartContent& ours,
                               const compare::CartContent& theirs, const QString& cause, QWidget* parent)
    : QDialog(parent), m_base(base), m_ours(ours), m_theirs(theirs), m_list(new QListWidget),
      m_sides(new SideBySide(tr("Mine"), tr("Theirs"))), m_buttons(new QButtonGroup(this)),
      m_done(new QPushButton(tr("&Merge"))) {
    compare::Merged merged = compare::merge(base, ours, theirs);
    m_conflicts = std::move(merged.conflicts);
    m_choices.resize(m_conflicts.size());
    m_outcomes = {merged.content,
                  compare::merge(base, ours, theirs, std::vector(m_conflicts.size(), Choice::Theirs)).content};

    setWindowTitle(tr("Settle Conflicts"));
    auto* explanation = new QLabel(tr("%1 Choose what to keep in each place. All other changes are kept.").arg(cause));
    explanation->setTextFormat(Qt::PlainText);
    explanation->setWordWrap(true);
    m_list->setAccessibleName(tr("Conflicts"));
    m_list->setFixedWidth(52 * grid);
    for (const compare::Conflict& conflict : m_conflicts)
        m_list->addItem(titleOf(conflict));

    auto* later = new QPushButton(tr("&Later"));
    auto* buttons = new QHBoxLayout;
    for (const QString& text : {tr("Keep M&ine"), tr("Take &Theirs"), tr("Keep &Both")}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        m_buttons->addButton(button, buttons->count());
        buttons->addWidget(button);
    }
    buttons->addStretch();
    buttons->addWidget(later);
    buttons->addWidget(m_done);
    later->setAutoDefault(false);
    m_done->setEnabled(m_conflicts.empty());

    auto* layout = new QGridLayout(this);
    layout->setSpacing(3 * grid);
    layout->addWidget(explanation, 0, 0, 1, 2);
    layout->addWidget(m_list, 1, 0, 2, 1);
    layout->addWidget(m_sides, 1, 1);
    layout->addLayout(buttons, 2, 1);
    layout->setRowStretch(1, 1);
    resize(250 * grid, 130 * grid);

    connect(m_list, &QListWidget::currentRowChanged, this, &ConflictDialog::showConflict);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) { choose(static_cast<Choice>(id)); });
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_done, &QPushButton::clicked, this, &QDialog::accept);
    m_list->setCurrentRow(0);
}

compare::CartContent ConflictDialog::merged() const {
    std::vector<Choice> choices;
    choices.reserve(m_choices.size());
    for (const std::optional<Choice>& choice : m_choices)
        choices.push_back(choice.value_or(Choice::Ours));
    return compare::merge(m_base, m_ours, m_theirs, choices).content;
}

void ConflictDialog::showConflict(int row) {
    using Kind = compare::Part::Kind;
    const compare::Conflict& conflict = m_conflicts.at(row);
    m_sides->showPart(conflict.part, {&m_outcomes.front(), &m_outcomes.back()}, {conflict.ours, conflict.theirs});
    m_buttons->button(static_cast<int>(Choice::Both))
        ->setEnabled(conflict.part.kind == Kind::Code ||
                     (conflict.part.kind == Kind::Include && !cart::isPictureText(conflict.ours) &&
                      !tiled::isTiledName(conflict.part.name)));
}

void ConflictDialog::choose(Choice choice) {
    const int row = m_list->currentRow();
    if (row < 0)
        return;
    const QStringList outcomes{tr("%1: mine"), tr("%1: theirs"), tr("%1: both")};
    m_choices[row] = choice;
    m_list->item(row)->setText(outcomes[static_cast<int>(choice)].arg(titleOf(m_conflicts[row])));
    m_list->item(row)->setForeground(common::Theme::current().success);
    const auto open = std::ranges::find_if(m_choices, [](const auto& made) { return !made; });
    if (open != m_choices.end()) {
        m_list->setCurrentRow(static_cast<int>(open - m_choices.begin()));
    } else {
        m_done->setEnabled(true);
        m_done->setFocus();
    }
}

} // namespace history
