#include "panels/meter/cost_report.h"

#include "document/document.h"
#include "platform/system.h"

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

} // namespace

CostReport::CostReport(lang::Source source)
    : analysis(std::move(source)), budget(analysis), savings(lang::findSavings(analysis)),
      groups(groupsOf(analysis, savings)) {}

int CostReport::safeTokens() const {
    return !groups.empty() && groups[0].verdict == Saving::Verdict::Safe ? groups[0].whole.tokens : 0;
}

CostReporter::CostReporter(const document::Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_report(std::make_shared<CostReport>(lang::Source())) {
    m_pool.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &CostReporter::hurry);
    connect(&document, &document::Document::sourceChanged, this, [this] {
        ++m_version;
        m_pause.start();
    });
}

void CostReporter::hurry() {
    m_pause.stop();
    m_pool.clear();
    m_pool.start([this, version = m_version, code = m_document.cart().code, read = m_document.includeReader()] {
        platform::lowerThreadPriority();
        QMetaObject::invokeMethod(this,
                                  [this, version, report = std::make_shared<CostReport>(lang::Source(code, read))] {
                                      if (version != m_version)
                                          return;
                                      m_report = report;
                                      m_surveyed = version;
                                      emit reported();
                                  });
    });
}

} // namespace meter
