#include "panels/meter/cost_report.h"

#include "cart/model/format.h"
#include "document/document.h"

#include <map>

namespace meter {
namespace {

using lang::Saving;

constexpr int pauseMilliseconds = 150;

std::vector<SavingGroup> groupsOf(const lang::Analysis& analysis, const std::vector<Saving>& savings) {
    std::map<std::pair<Saving::Verdict, std::optional<Saving::Kind>>, std::vector<const Saving*>> members;
    for (const Saving& saving : savings) {
        members[{saving.verdict, std::nullopt}].push_back(&saving);
        members[{saving.verdict, saving.kind}].push_back(&saving);
    }
    std::vector<SavingGroup> groups;
    groups.reserve(members.size());
    for (const auto& [key, list] : members)
        groups.push_back({key.first, key.second, list, lang::combine(analysis, list)});
    std::ranges::stable_sort(groups, {}, [](const SavingGroup& group) {
        return std::tuple(group.verdict, group.kind.has_value(), -group.whole.tokens);
    });
    return groups;
}

/// Generated code takes no edits.
std::vector<Saving> savingsToOffer(const lang::Analysis& analysis) {
    std::vector<Saving> savings = lang::findSavings(analysis);
    std::erase_if(savings, [&](const Saving& saving) {
        return std::ranges::any_of(saving.edits, [&](const lang::TextEdit& edit) {
            return cart::isAssetInclude(analysis.source().origin(edit.range.begin).file);
        });
    });
    return savings;
}

} // namespace

CostReport::CostReport(std::shared_ptr<const lang::Analysis> code)
    : owner(std::move(code)), analysis(*owner), budget(analysis), savings(savingsToOffer(analysis)),
      groups(groupsOf(analysis, savings)) {}

int CostReport::safeTokens() const {
    return !groups.empty() && groups[0].verdict == Saving::Verdict::Safe ? groups[0].whole.tokens : 0;
}

CostReporter::CostReporter(const document::Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_report(std::make_shared<CostReport>(std::make_shared<lang::Analysis>(lang::Source()))) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &CostReporter::start);
    connect(&document, &document::Document::analysed, this, &CostReporter::start);
    connect(&document, &document::Document::sourceChanged, this, [this] {
        m_isCurrent = false;
        m_job.cancel();
        m_pause.start();
    });
}

void CostReporter::hurry() {
    m_pause.stop();
    start();
}

void CostReporter::start() {
    if (m_pause.isActive() || !m_document.isAnalysed())
        return;
    m_job.start([analysis = m_document.analysis()] { return std::make_shared<const CostReport>(analysis); },
                [this](SharedCostReport report) {
                    m_report = std::move(report);
                    m_isCurrent = true;
                    emit reported();
                });
}

} // namespace meter
