#include "asset/name_dialog.h"

#include "canvas/widgets.h"
#include "cart/model/layout.h"
#include "common/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace asset {

NameDialog::NameDialog(const Request& request, QWidget* parent)
    : QDialog(parent), m_name(canvas::described(new QLineEdit(request.name), tr("Name in the code"))),
      m_width(canvas::described(new QSpinBox, tr("Width in pixels"))),
      m_height(canvas::described(new QSpinBox, tr("Height in pixels"))) {
    setWindowTitle(request.title);
    auto* purpose = new QLabel(request.purpose);
    auto* refusal = new QLabel;
    for (QLabel* label : {purpose, refusal}) {
        label->setWordWrap(true);
        label->setTextFormat(Qt::PlainText);
        label->setFixedWidth(96 * common::grid);
    }
    common::setLook(purpose, "tone", "muted");
    refusal->setObjectName("nameRefusal");
    auto* size = new QHBoxLayout;
    // Two pixels share a byte.
    for (const auto& [field, value, step] :
         {std::tuple(m_width, request.size.width(), 2), {m_height, request.size.height(), 1}}) {
        field->setRange(1, cart::layout::side);
        field->setSingleStep(step);
        field->setValue(value);
        size->addWidget(field, 1);
    }
    size->insertWidget(1, new QLabel(QStringLiteral("×")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(purpose);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("Size"), size);
    form->addRow(refusal);
    form->addRow(buttons);
    form->setRowVisible(m_name, !request.name.isNull());
    form->setRowVisible(size, request.size.isValid());
    m_name->selectAll();

    const auto check = [=, this, refusalOf = request.refusal, doubtAbout = request.doubt] {
        const QString typed = m_name->text().trimmed();
        const QString reason = refusalOf ? refusalOf(typed) : QString();
        refusal->setText(reason.isEmpty() && doubtAbout ? doubtAbout(typed) : reason);
        common::setLook(refusal, "tone", reason.isEmpty() ? "warning" : "error");
        form->setRowVisible(refusal, !refusal->text().isEmpty());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(reason.isEmpty());
    };
    connect(m_name, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

std::string NameDialog::name() const {
    return m_name->text().trimmed().toStdString();
}

QSize NameDialog::pictureSize() const {
    return {m_width->value(), m_height->value()};
}

} // namespace asset
