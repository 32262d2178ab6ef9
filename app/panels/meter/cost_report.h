#pragma once

#include "document/latest_job.h"
#include "lang/savings/budget.h"
#include "lang/savings/savings.h"

#include <QTimer>

namespace document {
class Document;
}

namespace meter {

/// Savings that are listed, and can be applied, together.
struct SavingGroup {
    lang::Saving::Verdict verdict = lang::Saving::Verdict::Safe;
    /// Empty for all those with that verdict.
    std::optional<lang::Saving::Kind> kind;
    std::vector<const lang::Saving*> savings;
    lang::Combination whole;
};

/// All that the meter knows of one version of the code. It never changes, so threads can share it.
struct CostReport {
    explicit CostReport(std::shared_ptr<const lang::Analysis> code);

    /// Of the savings that are safe.
    int safeTokens() const;

    const std::shared_ptr<const lang::Analysis> owner;
    const lang::Analysis& analysis;
    const lang::Budget budget;
    const std::vector<lang::Saving> savings;
    /// Each verdict, followed by its kinds from the largest down.
    const std::vector<SavingGroup> groups;
};

using SharedCostReport = std::shared_ptr<const CostReport>;

/// Reports on the document's code on another thread, once the typing pauses.
class CostReporter : public QObject {
    Q_OBJECT

public:
    explicit CostReporter(const document::Document& document, QObject* parent = nullptr);

    /// Never null, but it may be of older code.
    const SharedCostReport& report() const { return m_report; }
    bool isCurrent() const { return m_isCurrent; }
    /// Does not wait for the pause.
    void hurry();

signals:
    /// Only ever about the code as it is now.
    void reported();

private:
    void start();

    const document::Document& m_document;
    SharedCostReport m_report;
    bool m_isCurrent = false;
    QTimer m_pause;
    document::LatestJob m_job;
};

} // namespace meter
