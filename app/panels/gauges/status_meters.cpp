#include "panels/gauges/status_meters.h"

#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/gauges/gauge.h"

#include <QBoxLayout>

namespace panels {
namespace {

constexpr int cpuMilliseconds = 250;

double shareOf(int value, int limit) {
    return static_cast<double>(value) / limit;
}

} // namespace

StatusMeters::StatusMeters()
    : m_tokens(new Gauge(tr("Tokens"), "8888 / 8888")), m_chars(new Gauge(tr("Characters"), "88888")),
      m_compressed(new Gauge(tr("Compressed"), "88888")),
      m_cpu(new Gauge(tr("CPU"), tr("%1% · %2 fps").arg(88).arg(88))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(common::grid);
    for (Gauge* gauge : {m_tokens, m_chars, m_compressed, m_cpu})
        layout->addWidget(gauge);
    m_cpu->setToolTip(tr("How much of a frame the cart takes on PICO-8's processor. Past 100%, frames are dropped."));
    clearCpu();
}

void StatusMeters::leadTo(QAction* overview, QAction* compression) {
    for (Gauge* gauge : {m_tokens, m_chars, m_compressed}) {
        gauge->setCursor(Qt::PointingHandCursor);
        connect(gauge, &Gauge::clicked, gauge == m_compressed ? compression : overview, &QAction::trigger);
    }
}

void StatusMeters::showShipped(const std::optional<lang::CodeSize>& size) {
    m_shipped = size;
    showSize(m_size);
}

void StatusMeters::showSize(const lang::CodeSize& size) {
    m_size = size;
    if (size.isTooLong) {
        for (Gauge* gauge : {m_tokens, m_chars, m_compressed}) {
            gauge->setValue(tr("too long"), 2);
            gauge->setToolTip(common::translated(lang::limitWarnings(size).front()));
        }
        return;
    }
    const lang::CodeSize limit = lang::pico8Limits;
    m_tokens->setValue(tr("%1 / %2").arg(size.tokens).arg(limit.tokens), shareOf(size.tokens, limit.tokens));
    m_chars->setValue(QString::number(size.chars), shareOf(size.chars, limit.chars));
    m_compressed->setValue(QString::number(size.compressed), shareOf(size.compressed, limit.compressed));
    m_tokens->setToolTip(tr("%1 of PICO-8's %2 tokens, includes counted in. Click to see where they go.")
                             .arg(size.tokens)
                             .arg(limit.tokens));
    m_chars->setToolTip(
        tr("%1 of PICO-8's %2 characters. Click to see where they go.").arg(size.chars).arg(limit.chars));
    m_compressed->setToolTip(
        tr("%1 of the %2 bytes that a .p8.png or .p8.rom has for code. Click to see where they go.")
            .arg(size.compressed)
            .arg(limit.compressed));

    using Size = lang::CodeSize;
    for (const auto& [gauge, measure] :
         {std::pair(m_tokens, &Size::tokens), {m_chars, &Size::chars}, {m_compressed, &Size::compressed}}) {
        if (!m_shipped || size.*measure <= limit.*measure)
            continue;
        const int shipped = *m_shipped.*measure;
        if (gauge == m_tokens && shipped > limit.tokens) {
            gauge->setValue(tr("%1 to pack").arg(shipped - limit.tokens), 1);
            gauge->setToolTip(
                tr("Minified, the code has %1 of %2 tokens. An export packs its least busy functions to make "
                   "it fit. Click to see where they go.")
                    .arg(shipped)
                    .arg(limit.tokens));
            continue;
        }
        gauge->setValue(tr("%1 minified").arg(shipped), shareOf(shipped, limit.*measure));
        gauge->setToolTip(
            tr("About %1 of %2 once it is exported as a cart. As it is written it has %3, which is too much for "
               "PICO-8 itself. Click to see where they go.")
                .arg(shipped)
                .arg(limit.*measure)
                .arg(size.*measure));
    }
}

void StatusMeters::addFrame(const vm::FrameCost& cost) {
    m_peak = std::max(m_peak, cost.cpu);
    if (m_sinceShown.isValid() && !m_sinceShown.hasExpired(cpuMilliseconds))
        return;
    m_cpu->setValue(tr("%1% · %2 fps").arg(qRound(m_peak * 100)).arg(cost.rate), m_peak);
    m_peak = 0;
    m_sinceShown.start();
}

void StatusMeters::clearCpu() {
    m_cpu->setValue(QStringLiteral("–"), 0);
    m_peak = 0;
    m_sinceShown.invalidate();
}

} // namespace panels
