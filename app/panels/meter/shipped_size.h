#pragma once

#include "meter/survey.h"

#include <stop_token>

namespace meter {

/// Minifies surveyed code on another thread to see how large it would ship, once it has stayed the same for a moment.
class ShippedSize : public QObject {
    Q_OBJECT

public:
    explicit ShippedSize(QObject* parent);
    ~ShippedSize() override;

    /// Drops the work on any survey before.
    void measure(SharedSurvey survey);

signals:
    /// Empty for code that does not compile.
    void measured(const std::optional<lang::CodeSize>& size);

private:
    void start();

    SharedSurvey m_survey;
    std::stop_source m_stop;
    QTimer m_pause;
    /// Last, so that its work ends before the rest goes.
    QThreadPool m_pool;
};

} // namespace meter
