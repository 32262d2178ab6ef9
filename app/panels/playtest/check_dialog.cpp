#include "panels/playtest/check_dialog.h"

#include "common/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace panels {

CheckDialog::CheckDialog(const QString& name, const QString& note, QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit(name)),
      m_same(new QRadioButton(tr("It plays the &same, picture for picture"))) {
    setWindowTitle(tr("Keep as a Check"));
    auto* intro = new QLabel(tr("The recording is kept with the game, and played again after every edit.") +
                             (note.isEmpty() ? note : '\n' + note));
    intro->setWordWrap(true);
    common::setLook(intro, "tone", "muted");
    m_name->setMaxLength(40);
    m_name->selectAll();
    auto* safe = new QRadioButton(tr("It gets to the end without an &error"));
    safe->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->setSpacing(2 * common::grid);
    form->addRow(intro);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("Passes if:"), safe);
    form->addRow(QString(), m_same);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this,
            [this, buttons] { buttons->button(QDialogButtonBox::Save)->setEnabled(!this->name().isEmpty()); });
}

QString CheckDialog::name() const {
    return m_name->text().simplified();
}

bool CheckDialog::expectsPictures() const {
    return m_same->isChecked();
}

} // namespace panels
