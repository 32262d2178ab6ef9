#include "code/model/project_problems.h"

#include "lang/lint/shared_findings.h"

namespace code {
namespace {

using Problems = std::vector<ProjectProblems::Problem>;

Problems allProblems(const SharedUses& uses) {
    Problems problems;
    std::map<std::tuple<std::string, size_t, std::string>, size_t> known;
    for (const auto& [name, cart] : uses.carts) {
        for (ProblemMark& mark : uses.problemsOf(*cart->analysis, cart->findings)) {
            const auto [index, isNew] =
                known.try_emplace({mark.span.file, mark.span.begin, mark.finding.message.text()}, problems.size());
            if (isNew)
                problems.push_back({std::move(mark), {}});
            problems[index->second].carts.push_back(name);
        }
    }
    return problems;
}

} // namespace

std::vector<ProblemMark> SharedUses::problemsOf(const document::CartAnalysis& analysis,
                                                std::vector<lang::Finding> findings) const {
    std::vector<ProblemMark> problems;
    std::map<std::string, LineIndex> indexes;
    for (lang::Finding& finding : findings) {
        const auto excusesIt = [&](const auto& other) {
            return other.first != analysis.source().file() &&
                   lang::isExcusedBy(finding, other.second->analysis->source(), other.second->findings);
        };
        if ((finding.kind == lang::Finding::Kind::Unused && doubtfulFiles.contains(finding.position.file)) ||
            std::ranges::any_of(carts, excusesIt))
            continue;
        lang::Position end = finding.position;
        end.column += finding.length;
        const LineIndex& index = indexes.try_emplace(end.file, analysis.codeOf(end.file), end.file).first->second;
        problems.push_back({{end.file, index.offset(finding.position), index.offset(end)}, std::move(finding)});
    }
    return problems;
}

ProjectProblems::ProjectProblems(document::Project& project)
    : m_project(project), m_analyser(new document::ProjectAnalyser(project, this)) {
    using document::Project;
    connect(m_analyser, &document::ProjectAnalyser::analysed, this, &ProjectProblems::start);
    connect(&project, &Project::sourceChanged, this, [this] { m_job.cancel(); });
    connect(&project, &Project::codeEdited, this, [this](const std::vector<lang::FileEdit>& edits) {
        for (const OffsetMap& map : offsetMaps(edits)) {
            for (Problem& problem : m_problems)
                map.move(problem.mark.span);
        }
    });
    const auto forget = [this] {
        m_job.cancel();
        m_uses = {};
        m_problems.clear();
    };
    connect(&project, &Project::aboutToRestart, this, forget);
    connect(&project, &Project::filesRenamed, this, forget);
}

SharedUses ProjectProblems::usesBeside(document::OpenCart& cart) const {
    SharedUses uses{m_uses.carts, {}};
    std::vector<document::Buffer*> files = cart.includedFiles();
    files.push_back(&cart.buffer());
    std::vector<document::OpenCart*> unknown = m_project.carts();
    std::erase_if(unknown,
                  [&](const auto* other) { return other == &cart || uses.carts.contains(other->buffer().name()); });
    for (const document::Buffer* file : files) {
        if (m_project.hasOutsiders(*file) ||
            std::ranges::any_of(unknown, [&](const auto* other) { return other->uses(*file); }))
            uses.doubtfulFiles.insert(file->name());
    }
    return uses;
}

void ProjectProblems::start() {
    const std::vector<document::OpenCart*> carts = m_project.carts();
    if (carts.size() == 1 && m_uses.carts.empty())
        return;
    std::vector<document::SharedAnalysis> analyses;
    for (document::OpenCart* cart : carts.size() > 1 ? std::span(carts) : std::span<document::OpenCart* const>())
        analyses.push_back(cart->analysis());
    std::set<std::string> doubtful;
    for (const document::Buffer* file : m_project.files()) {
        if (m_project.hasOutsiders(*file))
            doubtful.insert(file->name());
    }
    const auto work = [analyses, doubtful, before = m_uses.carts](const std::stop_token& stop) {
        SharedUses uses{{}, doubtful};
        for (auto next = analyses.begin(); next != analyses.end() && !stop.stop_requested(); ++next) {
            const std::string& name = (*next)->source().file();
            const auto known = before.find(name);
            uses.carts[name] =
                known != before.end() && known->second->analysis == *next
                    ? known->second
                    : std::make_shared<const SharedUses::Cart>(SharedUses::Cart{*next, lang::lint((*next)->shapes())});
        }
        return std::pair(uses, stop.stop_requested() ? Problems() : allProblems(uses));
    };
    m_job.start(work, [this](std::pair<SharedUses, Problems> result) {
        std::tie(m_uses, m_problems) = std::move(result);
        emit changed();
    });
}

} // namespace code
