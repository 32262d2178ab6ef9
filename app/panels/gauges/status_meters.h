#pragma once

#include "lang/syntax/measure.h"
#include "vm/machine/machine.h"

#include <QElapsedTimer>
#include <QWidget>

namespace panels {

class Gauge;

/// Tokens, characters, compressed size and CPU against PICO-8's limits, for the status bar.
class StatusMeters : public QWidget {
    Q_OBJECT

public:
    StatusMeters();

    /// A click on tokens or characters triggers the first, and one on the compressed size the second.
    void leadTo(QAction* overview, QAction* compression);
    void showSize(const lang::CodeSize& size);
    /// A gauge that the source is over shows this figure in its place. Empty if it is not known.
    void showShipped(const std::optional<lang::CodeSize>& size);
    /// A few times a second, shows the costliest frame since the last time.
    void addFrame(const vm::FrameCost& cost);
    void clearCpu();

private:
    Gauge* m_tokens;
    Gauge* m_chars;
    Gauge* m_compressed;
    Gauge* m_cpu;
    lang::CodeSize m_size;
    std::optional<lang::CodeSize> m_shipped;
    double m_peak = 0;
    QElapsedTimer m_sinceShown;
};

} // namespace panels
