#include "document/open_cart.h"

#include "document/paths.h"
#include "document/project.h"

#include <QFileInfo>
#include <ranges>

namespace document {

OpenCart::OpenCart(Project& project, Buffer& buffer)
    : m_project(project), m_buffer(buffer), m_includes(std::make_unique<IncludedFiles>(project, buffer)),
      m_assets(std::make_unique<CartAssets>(*this)) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &OpenCart::analyse);
}

QString OpenCart::path() const {
    return QFileInfo(m_buffer.path()).filePath();
}

QString OpenCart::name() const {
    return m_buffer.path().empty() ? tr("Untitled") : QString::fromStdString(m_buffer.name());
}

void OpenCart::findIncludes() {
    if (m_searchedCode != m_buffer.sharedCode()) {
        m_searchedCode = m_buffer.sharedCode();
        m_spellings.clear();
        for (const lang::IncludeLine& line : lang::includeLines(*m_searchedCode) | std::views::take(lang::maxIncludes))
            m_spellings.push_back(m_searchedCode->substr(line.name.begin, line.name.end - line.name.begin));
    }
    m_includes->findAll(m_spellings);
}

const std::vector<Buffer*>& OpenCart::includedFiles() {
    if (m_includedFiles)
        return *m_includedFiles;
    findIncludes();
    m_includedFiles.emplace();
    std::unordered_set<const Buffer*> seen{nullptr, &m_buffer};
    for (const std::string& spelling : m_spellings) {
        if (Buffer* const file = m_includes->find(spelling).buffer; seen.insert(file).second)
            m_includedFiles->push_back(file);
    }
    return *m_includedFiles;
}

Buffer* OpenCart::file(const std::string& name) const {
    Buffer* buffer = m_project.bufferNamed(name);
    if (!buffer && !name.empty())
        buffer = m_includes->find(name).buffer;
    return buffer && !buffer->failure() ? buffer : nullptr;
}

void OpenCart::forgetCode() {
    ++m_version;
    m_includedFiles.reset();
    m_source.reset();
    m_analysis.reset();
    m_analysing.cancel();
}

const std::shared_ptr<const lang::Source>& OpenCart::source() {
    if (!m_source && m_analysis)
        m_source = {m_analysis, &m_analysis->source()};
    if (!m_source)
        m_source = std::make_shared<const lang::Source>(m_buffer.name(), m_buffer.code(), m_includes->reader());
    return m_source;
}

CodeSnapshot OpenCart::snapshot() {
    findIncludes();
    return {{m_buffer.name(), m_buffer.sharedCode()}, m_includes->snapshot(), m_version, m_assets->packedAssets()};
}

const SharedAnalysis& OpenCart::analysis() {
    if (!m_analysis)
        m_analysis = std::make_shared<const CartAnalysis>(snapshot());
    return m_analysis;
}

void OpenCart::analyse() {
    if (m_analysis)
        return emit analysed();
    m_analysing.start([code = snapshot()] { return std::make_shared<const CartAnalysis>(code); },
                      [this](SharedAnalysis analysis) {
                          adopt(std::move(analysis));
                          emit analysed();
                      });
}

void OpenCart::adopt(SharedAnalysis analysis) {
    if (!m_analysis && analysis->version() == m_version)
        m_analysis = std::move(analysis);
}

project::OutputGuard OpenCart::outputGuard() {
    project::OutputGuard guard(m_buffer.path(), *source());
    for (const std::filesystem::path& file : project::assetFiles(m_buffer.path().parent_path(), cart().notes))
        guard.protect(file);
    return guard;
}

void OpenCart::lookAtFile() {
    const bool wasGone = std::exchange(m_isGone, !m_buffer.path().empty() && !isThere(m_buffer.path()));
    if (m_isGone != wasGone)
        m_project.updateModified();
    const std::optional<size_t> before = std::exchange(m_change, m_buffer.changeOnDisk());
    // Windows tells of one change several times, and each would close the dialog about it.
    if (m_change && m_change != before)
        emit changedOnDisk();
    else if (m_isGone && !wasGone)
        emit vanished();
    else if (wasGone && !m_isGone)
        emit returned();
}

void OpenCart::lookForConflicts() {
    const QStringList known = std::exchange(m_conflicts, includesInConflict());
    if (std::ranges::any_of(m_conflicts, [&](const QString& name) { return !known.contains(name); }))
        emit changedOnDisk();
}

bool OpenCart::updateModified() {
    const bool isNow = isModified();
    if (std::exchange(m_wasModified, isNow) == isNow)
        return false;
    emit modifiedChanged(isNow);
    return true;
}

} // namespace document
