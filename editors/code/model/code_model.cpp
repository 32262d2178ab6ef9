#include "code/model/code_model.h"

#include "document/document.h"
#include "lang/literals/palettes.h"

namespace code {
namespace {

std::vector<EditorPage> includedPages(const lang::Source& source) {
    std::map<std::string, std::set<int>> tabsByFile;
    for (const lang::Source::Piece& piece : source.pieces())
        tabsByFile[piece.file].insert(piece.tab);
    std::vector<EditorPage> pages;
    std::set<std::string> seen{source.file()};
    for (const std::string& file : source.files()) {
        if (!seen.insert(file).second)
            continue;
        const std::set<int>& tabs = tabsByFile[file];
        for (const int tab : tabs.empty() ? std::set{0} : tabs)
            pages.push_back({file, tab});
    }
    return pages;
}

std::set<std::string> namesGivenBy(const std::shared_ptr<const lang::SeenHeap>& seen) {
    return seen ? seen->namesFromData() : std::set<std::string>();
}

Annotations annotationsOf(const document::CartAnalysis& analysis, const SharedUses& uses,
                          const std::set<std::string>& given) {
    const lang::Source& source = analysis.source();
    Annotations annotations;
    annotations.problems = uses.problemsOf(analysis, lang::lint(analysis.shapes(), given));
    const std::vector<lang::BuiltinCall> calls = lang::builtinCalls(analysis);
    annotations.chips = findChips(analysis, calls);
    annotations.screenPalette = lang::screenPaletteOf(analysis.tree(), calls);
    for (const lang::Range range : lang::foldRanges(analysis))
        annotations.folds.push_back(spanOf(source, range));
    for (lang::OutlineItem& item : lang::outlineItems(analysis)) {
        const lang::Position position = source.position(item.nameRange.begin);
        annotations.definitions.push_back({spanOf(source, item.range),
                                           spanOf(source, item.nameRange),
                                           {position.file, position.tab},
                                           std::move(item)});
    }
    annotations.includes = includedPages(source);
    for (const auto [offset, kind] : lang::variableUses(analysis.shapes())) {
        const lang::Source::Origin origin = source.origin(offset);
        std::vector<lang::VariableUse>& known = annotations.variables[origin.file];
        known.push_back({static_cast<uint32_t>(origin.offset), kind});
    }
    // Tabs of a cart may be included in any order.
    for (auto& [file, known] : annotations.variables) {
        if (!std::ranges::is_sorted(known, {}, &lang::VariableUse::offset))
            std::ranges::stable_sort(known, {}, &lang::VariableUse::offset);
    }
    return annotations;
}

} // namespace

SharedShapes shapesOf(document::SharedAnalysis analysis, std::shared_ptr<const lang::SeenHeap> seen) {
    if (!seen)
        return {analysis, &analysis->shapes()};
    struct Both {
        Both(document::SharedAnalysis code, std::shared_ptr<const lang::SeenHeap> heap)
            : kept(std::move(code)), shapes(*kept, std::move(heap)) {}

        document::SharedAnalysis kept;
        lang::Shapes shapes;
    };
    const auto both = std::make_shared<const Both>(std::move(analysis), std::move(seen));
    return {both, &both->shapes};
}

CodeModel::CodeModel(document::Document& document)
    : m_document(document), m_marks(document), m_projectProblems(document.project()),
      m_changedLines(document.project()) {
    using document::Document;
    using document::Project;
    const Project* const project = &document.project();
    connect(&document, &Document::analysed, this, &CodeModel::start);
    connect(&document, &Document::sourceChanged, this, &CodeModel::invalidate);
    connect(project, &Project::filesRenamed, this, &CodeModel::followRenames);
    connect(project, &Project::codeEdited, this, &CodeModel::follow);
    connect(project, &Project::codeReplaced, this, &CodeModel::followReplacement);
    connect(project, &Project::aboutToRestart, this, [this] { m_isRestarting = true; });
    connect(&document, &Document::opened, this, [this] {
        invalidate();
        m_annotations = {};
        if (!std::exchange(m_isRestarting, false))
            return emit cartShown();
        forgetSeen();
        m_marks.clear();
        emit opened();
    });
    connect(&m_projectProblems, &ProjectProblems::changed, this, [this] {
        invalidate();
        m_document.openCart().analyseSoon();
    });
    connect(&m_changedLines, &ChangedLines::changed, this, &CodeModel::marksChanged);
}

void CodeModel::invalidate() {
    m_isChecked = false;
    m_checking.cancel();
}

void CodeModel::follow(const std::vector<lang::FileEdit>& edits, bool isReplayed) {
    if (!m_document.isAnalysed())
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
        std::vector<lang::VariableUse>& variables = m_annotations.variables[map.file()];
        std::erase_if(variables, [&](const lang::VariableUse& use) { return map.removes(use.offset); });
        for (lang::VariableUse& use : variables)
            use.offset = map.map(use.offset);
    }
    emit edited(edits, isReplayed);
}

void CodeModel::followReplacement() {
    if (!m_document.isAnalysed()) {
        invalidate();
        m_annotations = {{}, {}, {}, {}, std::move(m_annotations.includes)};
    }
    m_marks.findAgain();
    emit edited({}, false);
}

void CodeModel::followRenames(const document::Renames& renames) {
    invalidate();
    m_annotations = {{}, {}, {}, {}, std::move(m_annotations.includes)};
    for (EditorPage& page : m_annotations.includes)
        code::followRenames(page, renames);
    m_marks.follow(renames);
    emit renamed(renames);
}

std::shared_ptr<const lang::SeenHeap> CodeModel::seen() const {
    const auto found = m_seen.find(m_document.file());
    return found == m_seen.end() ? nullptr : found->second;
}

bool CodeModel::hasShapes() const {
    return m_document.isAnalysed() && (!seen() || (m_seenShapes && &m_seenShapes->analysis() == analysis().get()));
}

SharedShapes CodeModel::shapes() {
    if (!seen())
        return shapesOf(analysis());
    if (!hasShapes())
        m_seenShapes = shapesOf(analysis(), seen());
    return m_seenShapes;
}

void CodeModel::setSeen(const std::string& cart, std::shared_ptr<const lang::SeenHeap> seen) {
    m_seen[cart] = std::move(seen);
    if (cart == m_document.file())
        followSeen();
}

void CodeModel::forgetSeen() {
    m_seen.clear();
    m_seenShapes.reset();
    m_inferring.cancel();
    setGiven({});
}

void CodeModel::setGiven(std::set<std::string> names) {
    if (names == m_given)
        return;
    m_given = std::move(names);
    invalidate();
    m_document.openCart().analyseSoon();
}

/// The shapes that there are stay in use meanwhile.
void CodeModel::followSeen() {
    if (!m_document.isAnalysed())
        return;
    m_inferring.start(
        [analysis = analysis(), seen = seen()] { return std::pair(shapesOf(analysis, seen), namesGivenBy(seen)); },
        [this](std::pair<SharedShapes, std::set<std::string>> found) {
            if (!m_document.isAnalysed() || &found.first->analysis() != analysis().get())
                return;
            const bool hadShapes = hasShapes();
            m_seenShapes = std::move(found.first);
            setGiven(std::move(found.second));
            if (!hadShapes)
                emit shapesFound();
        });
}

void CodeModel::start() {
    if (!m_isChecked)
        m_checking.start(annotating(), [this](Annotations annotations) { adopt(std::move(annotations)); });
    if (hasShapes())
        emit shapesFound();
    else
        followSeen();
}

std::function<Annotations()> CodeModel::annotating() const {
    return [analysis = analysis(), uses = m_projectProblems.usesBeside(m_document.openCart()), seen = seen()] {
        return annotationsOf(*analysis, uses, namesGivenBy(seen));
    };
}

void CodeModel::adopt(Annotations annotations) {
    m_annotations = std::move(annotations);
    m_isChecked = true;
    emit checked();
}

void CodeModel::check() {
    if (m_isChecked)
        return;
    m_checking.cancel();
    adopt(annotating()());
}

void CodeModel::setGamePalette(const std::optional<cart::ColourTable>& palette) {
    constexpr size_t leastColours = 13;
    if (palette == m_gamePalette || (palette && std::set(palette->begin(), palette->end()).size() < leastColours))
        return;
    m_gamePalette = palette;
    emit marksChanged();
}

std::vector<EditorPage> CodeModel::pages() const {
    std::vector<EditorPage> pages;
    for (const int tab : std::views::iota(0, Tabs(m_document).count()))
        pages.push_back({m_document.file(), tab});
    for (const EditorPage& page : m_annotations.includes) {
        if (const std::string* code = m_document.code(page.file); code && page.tab < Tabs(*code, page.file).count())
            pages.push_back(page);
    }
    return pages;
}

std::vector<EditorPage> CodeModel::projectPages() const {
    std::vector<EditorPage> pages;
    for (const document::Buffer* file : m_document.project().files()) {
        for (const int tab : std::views::iota(0, Tabs(file->code(), file->name()).count()))
            pages.push_back({file->name(), tab});
    }
    return pages;
}

std::optional<uint32_t> CodeModel::sourceOffset(const std::string& file, size_t offset) {
    const lang::Source& source = *m_document.source();
    const auto found = source.offset(lang::Source::Origin{file, offset});
    // The source has no line for what follows the last line end.
    const bool isAtEnd = file == m_document.file() && offset == m_document.cart().code.size();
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
    return titleOf(page, indexOf(page.file).tabs(), m_model.document().file());
}

QString Places::label(const TextSpan& span) {
    const lang::Position position = indexOf(span.file).position(span.begin);
    if (span.file == m_model.document().file() && indexOf(span.file).tabs().count() == 1 && m_isLone)
        return CodeModel::tr("line %1").arg(position.line);
    // A place in a list must mean the same once another cart is in front.
    const EditorPage page{span.file, position.tab};
    const QString name = m_isLone ? title(page) : titleOf(page, indexOf(page.file).tabs(), {});
    return CodeModel::tr("%1, line %2")
        .arg((page.file == m_model.document().file() && m_isLone ? name : name.section('/', -1)).left(32),
             QString::number(position.line));
}

TextSpan Places::start(const EditorPage& page) {
    const size_t offset = indexOf(page.file).tabs().start(page.tab);
    return {page.file, offset, offset};
}

std::pair<int, size_t> Places::order(const TextSpan& span) {
    const std::vector<EditorPage>& includes = m_model.annotations().includes;
    const auto rank = std::ranges::find(includes, span.file, &EditorPage::file) - includes.begin();
    return {span.file == m_model.document().file() ? -1 : static_cast<int>(rank), span.begin};
}

} // namespace code
