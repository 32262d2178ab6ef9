#include "player/controls_dialog.h"

#include "common/theme.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace player {

using common::grid;

ControlsDialog::ControlsDialog(KeyBindings bindings, QWidget* parent)
    : QDialog(parent), m_bindings(std::move(bindings)) {
    setWindowTitle(tr("Game Controls"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4 * grid, 4 * grid, 4 * grid, 4 * grid);
    layout->setSpacing(2 * grid);
    layout->setSizeConstraint(QLayout::SetFixedSize);

    const QStringList names{tr("Left"), tr("Right"), tr("Up"), tr("Down"), tr("O button"), tr("X button"), tr("Menu")};
    for (int row = 0; row < names.size(); ++row)
        layout->addWidget(new QLabel(names[row]), row + 1, 0);
    for (int player = 0; player < 2; ++player) {
        layout->addWidget(new QLabel(tr("Player %1").arg(player + 1)), 0, player + 1, Qt::AlignCenter);
        for (int row = 0; row < names.size(); ++row)
            layout->addWidget(addCell({player, static_cast<console::Button>(1 << row)}), row + 1, player + 1);
    }

    auto* note = new QLabel(tr("Keys keep their place on every keyboard layout, and are named as on a US keyboard. "
                               "Gamepads need no setting up: plug them in at any time."));
    note->setWordWrap(true);
    note->setContentsMargins(0, grid, 0, grid);
    common::setLook(note, "tone", "muted");
    layout->addWidget(note, layout->rowCount(), 0, 1, 3);

    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Cancel | QDialogButtonBox::Ok);
    layout->addWidget(buttons, layout->rowCount(), 0, 1, 3);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_bindings = {};
        showKeys();
    });
    showKeys();
}

QPushButton* ControlsDialog::addCell(KeyBindings::Target target) {
    auto* cell = new QPushButton;
    cell->setCheckable(true);
    cell->setAutoDefault(false);
    cell->setMinimumWidth(44 * grid);
    cell->setToolTip(tr("Click, then press a key"));
    cell->installEventFilter(this);
    connect(cell, &QPushButton::toggled, this, &ControlsDialog::showKeys);
    m_cells[cell] = target;
    return cell;
}

void ControlsDialog::showKeys() {
    for (const auto& [cell, target] : m_cells) {
        QStringList keys;
        for (const KeyPosition key : m_bindings.keysOf(target))
            keys << platform::nameOf(key);
        cell->setText(cell->isChecked() ? tr("Press a key…") : keys.isEmpty() ? tr("None") : keys.join(", "));
    }
}

bool ControlsDialog::eventFilter(QObject* watched, QEvent* event) {
    auto* cell = qobject_cast<QPushButton*>(watched);
    if (!cell || !cell->isChecked() || (event->type() != QEvent::KeyPress && event->type() != QEvent::FocusOut))
        return QDialog::eventFilter(watched, event);
    if (event->type() == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() != Qt::Key_Escape && platform::positionOf(key) != 0)
            m_bindings.bind(m_cells[cell], platform::positionOf(key));
    }
    cell->setChecked(false);
    return event->type() == QEvent::KeyPress;
}

} // namespace player
