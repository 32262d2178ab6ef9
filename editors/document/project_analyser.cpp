#include "document/project_analyser.h"

#include "document/project.h"

namespace document {

ProjectAnalyser::ProjectAnalyser(Project& project, QObject* parent) : QObject(parent), m_project(project) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &ProjectAnalyser::start);
    for (const auto signal : {&Project::sourceChanged, &Project::cartsChanged}) {
        connect(&project, signal, this, [this] {
            m_job.cancel();
            m_pause.start();
        });
    }
}

void ProjectAnalyser::start() {
    std::vector<OpenCart*> carts = m_project.carts();
    std::erase_if(carts, [](const OpenCart* cart) { return cart->isAnalysed(); });
    std::vector<CodeSnapshot> codes;
    std::ranges::transform(carts, std::back_inserter(codes), &OpenCart::snapshot);
    const auto work = [codes = std::move(codes)](const std::stop_token& stop) {
        std::vector<SharedAnalysis> analyses;
        for (auto code = codes.begin(); code != codes.end() && !stop.stop_requested(); ++code)
            analyses.push_back(std::make_shared<const CartAnalysis>(*code));
        return analyses;
    };
    m_job.start(work, [this, carts](std::vector<SharedAnalysis> analyses) {
        for (size_t index = 0; index < carts.size(); ++index)
            carts[index]->adopt(std::move(analyses[index]));
        emit analysed();
    });
}

} // namespace document
