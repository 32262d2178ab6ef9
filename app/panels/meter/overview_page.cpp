#include "panels/meter/overview_page.h"

#include "common/icons.h"
#include "common/theme.h"
#include "panels/meter/shipped_size.h"
#include "panels/meter/treemap.h"

namespace meter {

using common::grid;

/// One limit and how much of it is used. Choosing it sizes the map by that measure.
class LimitButton : public QAbstractButton {
public:
    explicit LimitButton(Measure measure) : m_measure(measure), m_limit(amountOf(lang::pico8Limits, measure)) {
        setText(MeterTexts::nameOf(measure));
        setAccessibleName(text());
        setCheckable(true);
        setAutoExclusive(true);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Ignored);
        setMaximumHeight(2 * fontMetrics().height() + 7 * grid);
        showSize({});
    }

    void showSize(const lang::CodeSize& size) {
        m_isTooLong = size.isTooLong;
        m_used = m_isTooLong ? INT_MAX : amountOf(size, m_measure);
        describe();
    }

    void showShipped(const std::optional<lang::CodeSize>& size) {
        m_shipped = size ? amountOf(*size, m_measure) : 0;
        describe();
    }

    QSize sizeHint() const override {
        const QString rooms =
            OverviewPage::tr("%1 over").arg(8888) + OverviewPage::tr("%1 to pack at export").arg(8888);
        return {std::max(fontMetrics().horizontalAdvance(text() + "88888 / 88888"),
                         fontMetrics().horizontalAdvance(rooms)) +
                    8 * grid,
                maximumHeight()};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const auto theme = common::Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        painter.setPen(showsFocus ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() ? theme.hover : underMouse() ? theme.currentLine : QColor(Qt::transparent));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), grid, grid);

        // A low panel drops the last line, and then the bar.
        const int line = fontMetrics().height();
        const int lines = height() >= 2 * line + 4 * grid ? 2 : 1;
        const int used = lines * line + (lines + 1) * grid;
        QRect row(2 * grid, std::max(0, (height() - used) / 2), width() - 4 * grid, line);
        painter.setPen(isChecked() ? theme.text : theme.muted);
        painter.drawText(row, Qt::AlignLeft, text());
        painter.setPen(m_used > m_limit ? theme.error : theme.text);
        painter.drawText(row, Qt::AlignRight,
                         m_isTooLong ? OverviewPage::tr("too long")
                                     : OverviewPage::tr("%1 / %2").arg(m_used).arg(m_limit));
        if (lines == 2) {
            const QRect last = row.translated(0, line + 3 * grid);
            painter.setPen(m_used > m_limit ? theme.error : theme.muted);
            painter.drawText(last, Qt::AlignLeft, room());
            painter.setPen(m_shipped <= m_limit           ? theme.muted
                           : m_measure == Measure::Tokens ? theme.warning
                                                          : theme.error);
            painter.drawText(last, Qt::AlignRight, shipped());
        }
        const double share = static_cast<double>(m_used) / m_limit;
        QRectF bar(row.left(), row.bottom() + 1 + grid, row.width(), grid);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? theme.base : theme.border);
        painter.drawRoundedRect(bar, 2, 2);
        bar.setWidth(bar.width() * std::min(share, 1.0));
        painter.setBrush(share > 1 ? theme.error : share > 0.9 ? theme.warning : theme.accent);
        painter.drawRoundedRect(bar, 2, 2);
        if (m_shipped > 0 && m_shipped <= m_limit)
            painter.fillRect(QRectF(row.left() + (row.width() - 2) * m_shipped / static_cast<double>(m_limit),
                                    bar.top() - 2, 2, 2 * grid),
                             theme.text);
    }

private:
    void describe() {
        QStringList facts{OverviewPage::tr("%1 of %2").arg(m_used).arg(MeterTexts::amount(m_limit, m_measure)), room(),
                          shipped()};
        facts.removeAll(QString());
        if (m_isTooLong)
            facts = {OverviewPage::tr("too long")};
        setAccessibleDescription(facts.join(", "));
        setToolTip(OverviewPage::tr("%1. Click to size the map by this.").arg(accessibleDescription()));
        update();
    }

    /// The room that is really left.
    QString shipped() const {
        if (m_shipped == 0)
            return {};
        const QString text = m_shipped <= m_limit           ? OverviewPage::tr("%1 left at export")
                             : m_measure == Measure::Tokens ? OverviewPage::tr("%1 to pack at export")
                                                            : OverviewPage::tr("%1 over at export");
        return text.arg(std::abs(m_limit - m_shipped));
    }

    QString room() const {
        if (m_isTooLong)
            return {};
        return (m_used > m_limit ? OverviewPage::tr("%1 over") : OverviewPage::tr("%1 left"))
            .arg(std::abs(m_limit - m_used));
    }

    Measure m_measure;
    int m_limit;
    int m_used = 0;
    bool m_isTooLong = false;
    /// 0 if not known.
    int m_shipped = 0;
};

OverviewPage::OverviewPage()
    : m_map(new Treemap), m_tools(new QWidget), m_path(new QLabel), m_up(new QToolButton),
      m_shipped(new ShippedSize(this)) {
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (const Measure measure : allMeasures) {
        m_limits << new LimitButton(measure);
        column->addWidget(m_limits.back(), 1);
        connect(m_shipped, &ShippedSize::measured, m_limits.back(), &LimitButton::showShipped);
        connect(m_limits.back(), &QAbstractButton::toggled, m_map, [this, measure](bool isOn) {
            if (isOn)
                m_map->setMeasure(measure);
        });
    }
    m_limits.front()->setChecked(true);
    column->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * grid, 2 * grid, 2 * grid - 2, 2 * grid - 2);
    layout->setSpacing(2 * grid);
    layout->addLayout(column);
    layout->addWidget(m_map, 1);
    setFocusProxy(m_map);

    m_path->setTextFormat(Qt::PlainText);
    m_path->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_path->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    common::setLook(m_path, "tone", "muted");
    m_up->setIcon(common::icon("up"));
    m_up->setAccessibleName(tr("Zoom out"));
    m_up->setToolTip(tr("Zoom out (Backspace, or a right click)"));
    auto* row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->addWidget(m_path, 1);
    row->addWidget(m_up);

    connect(m_up, &QToolButton::clicked, m_map, &Treemap::zoomOut);
    connect(m_map, &Treemap::zoomed, this, &OverviewPage::showPath);
    connect(m_map, &Treemap::partChosen, this, &OverviewPage::choose);
    showPath();
}

void OverviewPage::showSize(const lang::CodeSize& size) {
    for (LimitButton* limit : std::as_const(m_limits))
        limit->showSize(size);
}

void OverviewPage::rebuild() {
    m_map->setReport(report());
    m_shipped->measure({report(), &report()->analysis});
}

void OverviewPage::showPath() {
    const QStringList path = m_map->path();
    m_path->setText(path.join(QStringLiteral(" › ")));
    m_up->setEnabled(path.size() > 1);
}

} // namespace meter
