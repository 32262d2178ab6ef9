#include "panels/debugger/plot_view.h"

#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/debugger/debugger_model.h"

#include <QMouseEvent>
#include <QPainter>

namespace debugger {
namespace {

using common::grid;
using replay::Tick;

constexpr Tick longest = Tick{30} * vm::ticksPerSecond;

} // namespace

PlotView::PlotView(DebuggerModel& model) : m_model(model) {
    setAccessibleName(tr("Plot"));
    setToolTip(tr("The value at the end of each frame. Click or drag to wind the game there."));
    connect(&model, &DebuggerModel::moved, this, &PlotView::fetch);
    connect(&model.player(), &player::Player::started, this, [this] { m_values.clear(); });
}

void PlotView::setExpression(std::string expression) {
    m_expression = std::move(expression);
    m_values.clear();
    m_lacksPast = true;
    m_model.player().send(player::request::SetPlotted{m_expression});
    fetch();
}

void PlotView::fetch() {
    update();
    if (m_expression.empty())
        return;
    const player::Progress& progress = m_model.player().progress();
    const bool isElsewhere = progress.now < progress.end && (progress.now < m_view.from || progress.now > m_view.to);
    if (isElsewhere || progress.now == progress.end || m_lacksPast) {
        m_lacksPast |= isElsewhere || progress.now > m_view.to + longest / 2;
        m_view.to = std::min(progress.end, std::max(progress.now + longest / 2, progress.first + longest));
        m_view.from = std::max(progress.first, m_view.to - longest);
    }
    const bool replays = m_lacksPast && !m_model.player().debugStop();
    m_lacksPast &= !replays;
    const player::request::TakeSamples request{m_expression, replays ? std::optional(m_view) : std::nullopt};
    m_model.player().ask(request, this, [this, expression = m_expression](const std::vector<debug::Sample>& samples) {
        if (expression != m_expression)
            return;
        for (const debug::Sample& sample : samples)
            m_values[sample.tick] = sample.value;
        m_values.erase(m_values.begin(), m_values.lower_bound(m_view.from));
        m_values.erase(m_values.upper_bound(std::min(m_view.to + longest, m_model.player().progress().end + 1)),
                       m_values.end());
        update();
    });
}

QRectF PlotView::area() const {
    return QRectF(rect()).adjusted(12 * grid, 8 * grid, -3 * grid, -3 * grid);
}

void PlotView::paintEvent(QPaintEvent*) {
    const auto theme = common::Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    painter.setPen(theme.muted);
    const QString name = common::toShown(m_expression);
    if (m_values.empty()) {
        const QString text = m_expression.empty() ? tr("Right-click a number among the variables to plot it over time.")
                             : m_lacksPast        ? tr("%1 is plotted when the game goes on.").arg(name)
                                                  : tr("%1 has not been a number at the end of any frame.").arg(name);
        painter.drawText(rect().adjusted(3 * grid, 0, -3 * grid, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
        return;
    }
    const auto [least, most] = std::ranges::minmax(m_values | std::views::values);
    const QRectF box = area();
    const auto xOf = [&](Tick tick) {
        const auto length = static_cast<double>(std::max<Tick>(1, m_view.to - m_view.from));
        return box.left() + box.width() * std::min(1.0, static_cast<double>(tick - m_view.from) / length);
    };
    const auto yOf = [&, low = least, high = most](double value) {
        return high > low ? box.bottom() - box.height() * (value - low) / (high - low) : box.center().y();
    };
    for (const double value : {least, most}) {
        painter.fillRect(QRectF(box.left(), qRound(yOf(value)), box.width(), 1), theme.border);
        painter.drawText(QRectF(0, yOf(value) - 2 * grid, box.left() - grid, 4 * grid),
                         Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(value, 'g', std::abs(value) < 1000 ? 3 : 5));
    }
    const Tick now = m_model.player().progress().now;
    painter.fillRect(QRectF(qRound(xOf(now)), box.top(), 1, box.height()), theme.faint);
    const auto after = m_values.upper_bound(now);
    painter.setPen(theme.text);
    const QString title = after == m_values.begin() ? name : name + " = " + QString::number(std::prev(after)->second);
    painter.drawText(QRect(3 * grid, 0, width() - 6 * grid, 7 * grid), Qt::AlignVCenter,
                     fontMetrics().elidedText(title, Qt::ElideLeft, width() - 6 * grid));

    QPolygonF line;
    for (const auto& [tick, value] : m_values)
        line << QPointF(xOf(tick), yOf(value));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 0));
    painter.drawPolyline(line);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (m_values.empty())
        return;
    const double at = std::clamp((event->position().x() - area().left()) / area().width(), 0.0, 1.0);
    const Tick tick = m_view.from + qRound(at * static_cast<double>(m_view.to - m_view.from));
    m_model.player().send(player::request::MoveTo{tick});
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace debugger
