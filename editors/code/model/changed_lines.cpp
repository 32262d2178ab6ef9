#include "code/model/changed_lines.h"

#include "compare/text.h"

namespace code {
namespace {

struct EditedFile {
    std::string name, saved;
    std::shared_ptr<const std::string> code;
};

std::vector<LineChange> changesIn(const EditedFile& file) {
    using Kind = LineChange::Kind;
    const compare::Lines lines = compare::splitLines(*file.code);
    const auto startOf = [&](size_t line) -> size_t {
        return lines[std::min(line, lines.size() - 1)].data() - file.code->data();
    };
    std::vector<LineChange> changes;
    for (const compare::Hunk& hunk : compare::differences(compare::splitLines(file.saved), lines)) {
        const Kind kind = hunk.newStart == hunk.newEnd   ? Kind::Removed
                          : hunk.oldStart == hunk.oldEnd ? Kind::Added
                                                         : Kind::Changed;
        const size_t begin = startOf(hunk.newStart);
        const size_t end = kind == Kind::Removed ? begin : startOf(hunk.newEnd - 1) + lines[hunk.newEnd - 1].size();
        changes.push_back({{file.name, begin, end}, kind});
    }
    return changes;
}

} // namespace

ChangedLines::ChangedLines(document::Project& project) : m_project(project) {
    using document::Project;
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &ChangedLines::start);
    connect(&project, &Project::codeEdited, this, [this](const std::vector<lang::FileEdit>& edits) {
        for (const OffsetMap& map : offsetMaps(edits)) {
            for (LineChange& change : m_changes[map.file()])
                map.move(change.span);
        }
    });
    connect(&project, &Project::aboutToRestart, this, [this] { m_changes.clear(); });
    for (const auto signal : {&Project::sourceChanged, &Project::saved, &Project::modifiedChanged}) {
        connect(&project, signal, this, [this] {
            m_job.cancel();
            m_pause.start();
        });
    }
}

std::optional<LineChange::Kind> ChangedLines::at(const std::string& file, size_t offset) const {
    const auto changes = m_changes.find(file);
    if (changes == m_changes.end())
        return std::nullopt;
    const auto found =
        std::ranges::lower_bound(changes->second, offset, {}, [](const LineChange& change) { return change.span.end; });
    return found != changes->second.end() && found->span.begin <= offset ? std::optional(found->kind) : std::nullopt;
}

void ChangedLines::start() {
    std::vector<EditedFile> files;
    for (const document::Buffer* file : m_project.files()) {
        if (!file->path().empty() && file->isInHistory() && file->code() != file->diskCode())
            files.push_back({file->name(), file->diskCode(), file->sharedCode()});
    }
    const auto work = [files = std::move(files)](const std::stop_token& stop) {
        Changes changes;
        for (auto file = files.begin(); file != files.end() && !stop.stop_requested(); ++file)
            changes[file->name] = changesIn(*file);
        return changes;
    };
    m_job.start(work, [this](Changes changes) {
        m_changes = std::move(changes);
        emit changed();
    });
}

} // namespace code
