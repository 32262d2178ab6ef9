#include "code/model/code_model.h"

#include "document/document.h"
#include "platform/system.h"

namespace code {
namespace {

/// The code of the cart and of each file that it could include, as one analysis read them.
struct Files {
    std::map<std::string, std::string> codes;
    std::vector<std::string> order;

    std::shared_ptr<const lang::Analysis> analyse(const std::string& code, const lang::IncludeReader& read) {
        codes[{}] = code;
        return std::make_shared<const lang::Analysis>(lang::Source(code, [&](const std::string& name) {
            const auto [place, isNew] = codes.emplace(name, read(name));
            if (isNew)
                order.push_back(name);
            return place->second;
        }));
    }
};

std::vector<EditorPage> includedPages(const lang::Source& source, const Files& files) {
    std::map<std::string, std::set<int>> tabsByFile;
    for (const lang::Source::Piece& piece : source.pieces())
        tabsByFile[piece.file].insert(piece.tab);
    std::vector<EditorPage> pages;
    for (const std::string& file : files.order) {
        const std::set<int>& tabs = tabsByFile[file];
        for (const int tab : tabs.empty() ? std::set{0} : tabs)
            pages.push_back({file, tab});
    }
    return pages;
}

Annotations annotationsOf(const lang::Analysis& analysis, const Files& files) {
    const lang::Source& source = analysis.source();
    Annotations annotations;
    std::map<std::string, LineIndex> indexes;
    for (lang::Finding& finding : lang::lint(analysis)) {
        lang::Position end = finding.position;
        end.column += finding.length;
        const LineIndex& index = indexes.try_emplace(end.file, files.codes.at(end.file), end.file).first->second;
        annotations.problems.push_back(
            {{end.file, index.offset(finding.position), index.offset(end)}, std::move(finding)});
    }
    annotations.chips = findChips(analysis);
    for (const lang::Range range : lang::foldRanges(analysis))
        annotations.folds.push_back(spanOf(source, range));
    for (lang::OutlineItem& item : lang::outlineItems(analysis)) {
        const lang::Position position = source.position(item.nameRange.begin);
        annotations.definitions.push_back({spanOf(source, item.range),
                                           spanOf(source, item.nameRange),
                                           {position.file, position.tab},
                                           std::move(item)});
    }
    annotations.includes = includedPages(source, files);
    return annotations;
}

} // namespace

CodeModel::CodeModel(document::Document& document) : m_document(document), m_marks(document) {
    using document::Document;
    m_pool.setMaxThreadCount(1);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &CodeModel::start);
    connect(&document, &Document::codeEdited, this, &CodeModel::follow);
    connect(&document, &Document::cartReplaced, this, &CodeModel::followReplacement);
    connect(&document, &Document::includesReplaced, this, &CodeModel::followReplacement);
    connect(&document, &Document::opened, this, [this] {
        invalidate();
        m_annotations = {};
        m_marks.clear();
        emit opened();
    });
    invalidate();
}

void CodeModel::invalidate() {
    ++m_version;
    m_analysis.reset();
    m_isChecked = false;
    m_soon.start();
}

void CodeModel::follow(const std::vector<lang::FileEdit>& edits, bool isReplayed) {
    invalidate();
    for (const OffsetMap& map : offsetMaps(edits)) {
        m_marks.follow(map);
        // A chip whose argument is typed over stays, or the line would jump; one that is deleted with its call goes.
        std::erase_if(m_annotations.chips, [&](const Chip& chip) {
            return chip.span.file == map.file() && map.removes(chip.span.begin - 1) && map.removes(chip.span.begin);
        });
        for (Chip& chip : m_annotations.chips) {
            const size_t before = chip.span.begin - 1;
            map.move(chip.span);
            if (chip.span.file == map.file() && !map.removes(before))
                chip.span.begin = map.map(before) + 1;
        }
        for (ProblemMark& problem : m_annotations.problems)
            map.move(problem.span);
        for (TextSpan& fold : m_annotations.folds)
            map.move(fold);
        for (Definition& definition : m_annotations.definitions) {
            map.move(definition.span);
            map.move(definition.name);
        }
    }
    emit edited(edits, isReplayed);
}

void CodeModel::followReplacement() {
    invalidate();
    m_annotations = {{}, {}, {}, {}, std::move(m_annotations.includes)};
    m_marks.findAgain();
    emit edited({}, false);
}

/// Offsets must be those of the document's copy of a file, even if the disk is ahead of it.
lang::IncludeReader CodeModel::includeReader() const {
    std::map<std::string, std::string> known;
    for (const EditorPage& page : m_annotations.includes) {
        if (const std::string* code = m_document.code(page.file))
            known.try_emplace(page.file, *code);
    }
    return [known = std::move(known), read = m_document.includeReader()](const std::string& name) {
        const auto found = known.find(name);
        return found == known.end() ? read(name) : found->second;
    };
}

void CodeModel::start() {
    m_pool.clear();
    m_pool.start([this, version = m_version.load(), code = m_document.cart().code, read = includeReader()] {
        platform::lowerThreadPriority();
        Files files;
        const auto analysis = files.analyse(code, read);
        QMetaObject::invokeMethod(this, [this, version, analysis] {
            if (version != m_version)
                return;
            m_analysis = analysis;
            emit parsed();
        });
        if (version != m_version)
            return;
        QMetaObject::invokeMethod(this, [this, version, annotations = annotationsOf(*analysis, files)]() mutable {
            if (version == m_version && !m_isChecked)
                adopt(std::move(annotations));
        });
    });
}

void CodeModel::adopt(Annotations annotations) {
    m_annotations = std::move(annotations);
    m_isChecked = true;
    emit checked();
}

std::shared_ptr<const lang::Analysis> CodeModel::analysis() {
    if (!m_analysis)
        m_analysis = std::make_shared<const lang::Analysis>(m_document.source());
    return m_analysis;
}

void CodeModel::check() {
    if (m_isChecked)
        return;
    Files files;
    m_analysis = files.analyse(m_document.cart().code, includeReader());
    adopt(annotationsOf(*m_analysis, files));
}

std::vector<EditorPage> CodeModel::pages() const {
    std::vector<EditorPage> pages;
    for (const int tab : std::views::iota(0, Tabs(m_document.cart().code).count()))
        pages.push_back({{}, tab});
    for (const EditorPage& page : m_annotations.includes) {
        if (const std::string* code = m_document.code(page.file); code && page.tab < Tabs(*code, page.file).count())
            pages.push_back(page);
    }
    return pages;
}

std::optional<uint32_t> CodeModel::sourceOffset(const std::string& file, size_t offset) {
    const lang::Source& source = analysis()->source();
    const auto found = source.offset(lang::Source::Origin{file, offset});
    // The source has no line for what follows the last line end.
    const bool isAtEnd = file.empty() && offset == m_document.cart().code.size();
    return found || !isAtEnd ? found : std::optional<uint32_t>(source.text().size());
}

bool CodeModel::apply(const lang::Analysis& basis, std::span<const lang::TextEdit> edits, const QString& stepName) {
    if (basis.source().text() != analysis()->source().text())
        return false;
    std::vector<lang::FileEdit> fileEdits = lang::toFileEdits(analysis()->source(), edits);
    return !fileEdits.empty() && m_document.editCode(std::move(fileEdits), {stepName});
}

void CodeModel::setMarks(LineMark::Kind kind, LineMarks::Placed marks) {
    if (marks.empty() && std::ranges::count(m_marks.all(), kind, &LineMark::kind) == 0)
        return;
    m_marks.set(kind, std::move(marks));
    emit marksChanged();
}

const LineIndex& Places::indexOf(const std::string& file) {
    const std::string* code = m_model.document().code(file);
    return m_indexes.try_emplace(file, code ? std::string_view(*code) : std::string_view(""), file).first->second;
}

QString Places::title(const EditorPage& page) {
    return titleOf(page, indexOf(page.file).tabs());
}

QString Places::label(const TextSpan& span) {
    const lang::Position position = indexOf(span.file).position(span.begin);
    if (span.file.empty() && indexOf({}).tabs().count() == 1)
        return CodeModel::tr("line %1").arg(position.line);
    return CodeModel::tr("%1, line %2").arg(title({span.file, position.tab}).left(32), QString::number(position.line));
}

TextSpan Places::start(const EditorPage& page) {
    const size_t offset = indexOf(page.file).tabs().start(page.tab);
    return {page.file, offset, offset};
}

std::pair<int, size_t> Places::order(const TextSpan& span) {
    const std::vector<EditorPage>& includes = m_model.annotations().includes;
    const auto rank = std::ranges::find(includes, span.file, &EditorPage::file) - includes.begin();
    return {span.file.empty() ? -1 : static_cast<int>(rank), span.begin};
}

} // namespace code
