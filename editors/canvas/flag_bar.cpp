#include "canvas/flag_bar.h"

#include "canvas/colours.h"
#include "canvas/notes.h"
#include "canvas/widgets.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>

namespace canvas {

using common::grid;

class FlagBar::Button : public QAbstractButton {
public:
    static constexpr int rowHeight = 5 * grid;

    explicit Button(int flag) : m_flag(flag) {
        setObjectName(QStringLiteral("flag%1").arg(flag));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(rowHeight);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QString title;
    bool isHalfLit = false;

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance(title) + 5 * grid, height()}; }
    QSize minimumSizeHint() const override { return {7 * grid, height()}; }

protected:
    /// Only setLit() changes it.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent*) override {
        const common::Theme theme = common::Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? theme.selection : underMouse() || hasFocus() ? theme.hover : Qt::transparent);
        painter.drawRoundedRect(rect(), grid, grid);
        const QRectF lamp(grid, height() / 2.0 - 5, 10, 10);
        painter.setBrush(Colours::ofFlag(m_flag));
        if (isChecked() || isHalfLit)
            painter.drawPie(lamp, 90 * 16, (isChecked() ? 360 : 180) * 16);
        const bool isLight = theme.kind == common::Theme::Kind::Light;
        painter.setPen(QPen(Colours::ofFlag(m_flag).darker(isLight ? 170 : 100), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(lamp);
        const QRect room = rect().adjusted(4 * grid + 1, 0, 0, 0);
        painter.setPen(isChecked() ? theme.text : theme.muted);
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(title, Qt::ElideRight, room.width()));
    }

private:
    int m_flag;
};

FlagBar::FlagBar(document::Document& document, const QString& keys) : m_document(document) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    setFixedHeight(2 * Button::rowHeight);
    for (int flag = 0; flag < flagCount; ++flag) {
        m_buttons << new Button(flag);
        layout->addWidget(m_buttons.back(), flag / 4, flag % 4);
        connect(m_buttons.back(), &Button::clicked, this, [this, flag] { emit toggled(flag); });
    }
    const auto showNames = [this, keys] {
        for (int flag = 0; flag < flagCount; ++flag) {
            Button* button = m_buttons[flag];
            const QString name = tr("Flag %1 %2").arg(flag).arg(flagName(m_document, flag)).trimmed();
            button->title = titleOf(m_document, flag);
            button->updateGeometry();
            described(button, name,
                      common::plainTip(
                          keys.isEmpty() ? name : QStringLiteral("%1  (%2)").arg(name, keys + QString::number(flag))));
        }
        update();
    };
    onNotesChanged(document, this, showNames);
    showNames();
}

QString FlagBar::titleOf(const document::Document& document, int flag) {
    return (QString::number(flag) + ' ' + flagName(document, flag)).trimmed();
}

void FlagBar::setLit(uint8_t all, uint8_t some) {
    for (int flag = 0; flag < flagCount; ++flag) {
        Button* button = m_buttons[flag];
        const bool isHalfLit = some >> flag & 1;
        button->setChecked(all >> flag & 1);
        if (std::exchange(button->isHalfLit, isHalfLit) != isHalfLit)
            button->update();
    }
}

void FlagBar::askNames() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Name Flags"));
    dialog.setMinimumWidth(90 * grid);
    auto* form = new QFormLayout(&dialog);
    QList<QLineEdit*> fields;
    for (int flag = 0; flag < flagCount; ++flag) {
        fields << described(new QLineEdit(flagName(m_document, flag)), tr("Name of flag %1").arg(flag));
        fields.back()->setMaxLength(maxNameLength);
        form->addRow(tr("Flag &%1").arg(flag), fields.back());
    }
    fields.front()->setPlaceholderText(tr("such as solid"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return;

    QList<int> renamed;
    for (int flag = 0; flag < flagCount; ++flag) {
        if (fields[flag]->text().simplified() != flagName(m_document, flag))
            renamed << flag;
    }
    if (renamed.isEmpty())
        return;
    m_document.history().beginMacro(dialog.windowTitle());
    for (const int flag : renamed)
        document::setName(m_document, document::NameKind::Flag, flag, fields[flag]->text(), {});
    m_document.history().endMacro();
}

} // namespace canvas
