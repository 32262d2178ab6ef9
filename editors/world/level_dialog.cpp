#include "world/level_dialog.h"

#include "assets/worlds/level.h"
#include "canvas/widgets.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace world {

LevelDialog::LevelDialog(const Request& request, QWidget* parent)
    : QDialog(parent), m_before(request.size),
      m_name(canvas::described(new QLineEdit(QString::fromStdString(request.name)), tr("Name of the level"))),
      m_width(canvas::described(new QSpinBox, tr("Width in cells"))),
      m_height(canvas::described(new QSpinBox, tr("Height in cells"))),
      m_corner(canvas::choice(tr("The corner that stays where it is"),
                              {tr("Top left"), tr("Top right"), tr("Bottom left"), tr("Bottom right")})) {
    setWindowTitle(request.title);
    auto* size = new QHBoxLayout;
    for (const auto& [field, value] : {std::pair(m_width, request.size.width), {m_height, request.size.height}}) {
        field->setRange(1, tiled::longestSide);
        field->setValue(value);
        size->addWidget(field, 1);
    }
    size->insertWidget(1, new QLabel(QStringLiteral("×")));
    auto* remark = new QLabel;
    remark->setObjectName("levelRemark");
    remark->setTextFormat(Qt::PlainText);
    remark->setWordWrap(true);
    remark->setAlignment(Qt::AlignTop);
    remark->setFixedSize(96 * common::grid, 3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Name"), m_name);
    form->addRow(canvas::labelFor(tr("&Cells"), m_width), size);
    form->addRow(tr("&Keep"), m_corner);
    form->addRow(remark);
    form->addRow(buttons);
    form->setRowVisible(m_corner, request.hasCells);
    m_name->selectAll();

    const auto check = [=, this] {
        const tiled::MapSize wanted = levelSize();
        // One that is too large already can be renamed, and made smaller.
        const std::optional<cart::Message> excess = assets::excessOf(wanted, std::max<size_t>(request.layers, 1));
        const bool grows = wanted.width > m_before.width || wanted.height > m_before.height || !request.hasCells;
        const QString refusal = request.refusal(name());
        remark->setText(
            !refusal.isEmpty() ? refusal
            : excess
                ? tr("Too large: %1.").arg(common::translated(*excess))
                : tr("%L1 × %L2 screens. It takes %3% of PICO-8's upper memory.")
                      .arg(wanted.width / 16.0, 0, 'g', 3)
                      .arg(wanted.height / 16.0, 0, 'g', 3)
                      .arg(((wanted.cells() + 255) / 256 * std::max<size_t>(request.layers, 1) * 100 + 127) / 128));
        common::setLook(remark, "tone", !refusal.isEmpty() || excess ? "error" : "muted");
        buttons->button(QDialogButtonBox::Ok)->setEnabled(refusal.isEmpty() && !(excess && grows));
    };
    connect(m_name, &QLineEdit::textChanged, this, check);
    connect(m_width, &QSpinBox::valueChanged, this, check);
    connect(m_height, &QSpinBox::valueChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

std::string LevelDialog::name() const {
    return m_name->text().trimmed().toStdString();
}

tiled::MapSize LevelDialog::levelSize() const {
    return {m_width->value(), m_height->value()};
}

QPoint LevelDialog::shift() const {
    return {m_corner->currentIndex() % 2 * (m_width->value() - m_before.width),
            m_corner->currentIndex() / 2 * (m_height->value() - m_before.height)};
}

} // namespace world
