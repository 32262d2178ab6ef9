#include "panels/project/settings_dialog.h"

#include "common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace projecttree {
namespace {

QLabel* remark(const QString& text) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    common::setLook(label, "tone", "muted");
    return label;
}

} // namespace

SettingsDialog::SettingsDialog(const project::ProjectFile& settings, const QStringList& carts, bool isTrusted,
                               QWidget* parent)
    : QDialog(parent), m_start(new QComboBox), m_build(new QLineEdit(QString::fromStdString(settings.build))),
      m_trust(new QCheckBox(tr("Let its carts &write its files, with printh and cstore"))) {
    using common::grid;
    setWindowTitle(tr("Project Settings"));
    m_start->setObjectName("start");
    m_start->setToolTip(tr("The cart that Run and Export start with"));
    m_start->addItem(tr("The cart that is opened"), QString());
    QStringList names = carts;
    if (const QString start = QString::fromStdString(settings.start); !start.isEmpty() && !names.contains(start))
        names << start;
    for (const QString& name : std::as_const(names))
        m_start->addItem(name, name);
    m_start->setCurrentIndex(std::max(0, m_start->findData(QString::fromStdString(settings.start))));
    m_build->setObjectName("build");
    m_build->setPlaceholderText(tr("None. Such as: make, or python3 tools/pack.py"));
    m_build->setToolTip(tr("It runs in the project's folder before Run and Export"));
    m_trust->setObjectName("trust");
    m_trust->setToolTip(tr("Otherwise what they write is kept in Cartwright's data folder"));
    m_trust->setChecked(isTrusted);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(4 * grid, 4 * grid, 4 * grid, 4 * grid);
    form->setSpacing(2 * grid);
    form->addRow(tr("&Start cart"), m_start);
    form->addRow(tr("&Build command"), m_build);
    form->addRow(QString(), remark(tr("These two are kept in %1, for your team to share. Each of you is asked before "
                                      "the command first runs.")
                                       .arg(project::ProjectFile::name)));
    form->addRow(tr("Trust"), m_trust);
    form->addRow(QString(), remark(tr("This is your own setting, for this folder on this computer.")));
    form->addRow(buttons);
    setMinimumWidth(136 * grid);
}

project::ProjectFile SettingsDialog::settings() const {
    return {m_start->currentData().toString().toStdString(), m_build->text().trimmed().toStdString()};
}

bool SettingsDialog::isTrusted() const {
    return m_trust->isChecked();
}

} // namespace projecttree
