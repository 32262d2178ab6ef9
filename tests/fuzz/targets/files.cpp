#include "cart/files/files.h"
#include "audio/editing/clip.h"
#include "audio/editing/midi_song.h"
#include "audio/editing/starters.h"
#include "bundle/bundle.h"
#include "canvas/notes.h"
#include "cart/compression/compress.h"
#include "cart/files/cart_file.h"
#include "cart/files/cart_image.h"
#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "compare/changes.h"
#include "compare/merge.h"
#include "compare/text.h"
#include "document/backup_file.h"
#include "fuzz/targets/targets.h"
#include "project/file_references.h"
#include "project/project_file.h"
#include "project/write_rules.h"
#include "replay/input_file.h"
#include "support/test_console.h"

#include <QFile>
#include <QTemporaryDir>
#include <QtEndian>

namespace fuzz {
namespace {

constexpr std::string_view smallCart = "pico-8 cartridge\nversion 43\n__lua__\n?'❎'\n-->8\nx=1\n__gfx__\n01f\n"
                                       "__label__\n0v\n__gff__\n01\n__map__\n0102\n__sfx__\n00020000186501a071\n"
                                       "__music__\n03 00014344\n__meta:other__\nz\n__meta:cartwright__\nversion 1\n"
                                       "flag.0 solid\n";
constexpr std::string_view workLine = "cartwright work 1\n";

void readP8(std::string_view bytes) {
    const std::string text =
        cart::p8::conflictLine(bytes) ? compare::sidesOfConflict(bytes).second : std::string(bytes);
    const compare::CartContent content{cart::p8::read(text, "a.p8")};
    require(cart::p8::write(content.cart, "a.p8") == text);

    compare::CartContent edited = content;
    edited.cart.data[text.size() * 97 % edited.cart.data.size()] ^= 1;
    edited.cart.code.insert(0, "y=2\n");
    const cart::Cart saved = cart::p8::read(cart::p8::write(edited.cart, "a.p8"), "a.p8");
    require(saved.data == edited.cart.data && saved.notes == edited.cart.notes && saved.label == edited.cart.label);
    require(compare::merge(&content, content, edited).content == edited);
}

void readCodeRegion(std::string_view bytes) {
    if (bytes.starts_with('=') && bytes.find('\0') == std::string_view::npos) {
        require(cart::unpackCode(cart::packCode(bytes)) == bytes);
        require(cart::unpackCode(cart::packCodeTightly(bytes)) == bytes);
    } else if (!cart::unpackCode(bytes)) {
        throw cart::Error(cart::Message::verbatim("damaged"));
    }
}

void readImport(std::string_view bytes) {
    audio::Bank bank;
    const audio::Slots free = ~audio::Slots();
    if (bytes.starts_with("MThd") || bytes.starts_with("RIFF")) {
        const audio::MidiSong song = audio::readMidi(bytes);
        audio::pastePatterns(bank, audio::fitMidi(song, audio::suggestPlan(song, bank), bank, free).clip, 0, free);

    } else if (const auto cart = cart::fromCartText(bytes, "[cart]")) {
        require(cart->code.size() <= cart::maxFileSize);
    } else if (const auto picture = cart::fromGfxText(bytes)) {
        require(cart::fromGfxText(cart::toGfxText(*picture)) == picture);
    } else {
        const audio::Clip clip = audio::parseClip(bytes);
        clip.patterns.empty() ? audio::pasteSfx(bank, clip, 60) : audio::pastePatterns(bank, clip, 60, free);
    }
}

/// The first byte picks the format. A work file comes unpacked, or hardly a mutation would get past zlib.
void readOwnFormat(std::string_view bytes) {
    const std::string_view rest = bytes.substr(bytes.empty() ? 0 : 1);
    if (bytes.starts_with('w')) {
        const QTemporaryDir folder;
        QFile file(folder.filePath("a.work"));
        require(file.open(QFile::WriteOnly));
        file.write(QByteArrayView(workLine).toByteArray() + qCompress(QByteArrayView(rest).toByteArray(), 0));
        file.close();
        const auto kept = document::BackupFile::read(file.fileName());
        compare::changesBetween(kept.disk.content, kept.content);
    } else if (bytes.starts_with('b')) {
        const std::optional<bundle::Bundle> game = bundle::unpack(rest);
        if (!game)
            throw cart::Error(cart::Message::verbatim("damaged"));
        require(bundle::unpack(bundle::pack(*game)) == game);
    } else if (bytes.starts_with('p')) {
        const auto settings = project::ProjectFile::parse(rest, "cartwright.json");
        require(settings.build.find('\n') == std::string::npos);
    } else if (bytes.starts_with('m')) {
        const QTemporaryDir root;
        const std::filesystem::path folder = root.path().toStdString();
        cart::save({}, folder / "a.p8");
        const project::FileMove move{folder, folder / "a.p8", folder / "old/b.p8"};
        const std::string code(rest);
        lang::applyEdits(code, project::editsForMove(move, move.from, code));
        project::startOfOldName(move, code);
        project::WriteRules(folder, code).refusalOf(folder / "a.txt", false);
    } else if (bytes.starts_with('n')) {
        document::Project project;
        document::Document document{project};
        for (const char* key : {"animation.0", "stamp.0", "room.0"})
            document.setNote(key, QString::fromUtf8(rest), {});
        canvas::renumberNotes(document, {});
        for (const canvas::Room& room : canvas::rooms(document))
            require(QRect(0, 0, cart::mapWidth, cart::mapHeight).contains(room.cells));
        for (const canvas::Stamp& stamp : canvas::stamps(document))
            require(std::ssize(stamp.tiles.values) == stamp.tiles.width * stamp.tiles.height);
    } else {
        const std::string text = replay::toInputFile(replay::fromInputFile(std::string(rest), "a.txt"));
        require(replay::toInputFile(replay::fromInputFile(text, "a.txt")) == text);
    }
}

std::string unpackedWorkFile() {
    const QTemporaryDir folder;
    const compare::CartContent content{cart::p8::read(smallCart, "a.p8"), {{"a.lua", "x=1"}}};
    document::BackupFile{"a.p8", content, {}}.write(folder.filePath("a.work"));
    const std::string bytes = cart::readFile(folder.filePath("a.work").toStdString());
    return qUncompress(QByteArray::fromStdString(bytes.substr(workLine.size()))).toStdString();
}

} // namespace

Target p8Target() {
    const std::string cart(smallCart);
    return {readP8,
            {cart, "\xef\xbb\xbfpico-8 cartridge\r\nversion 8\r\n__GFX__\r\nAB\r\n\r\n__lua__\r\n\x97",
             "pico-8 cartridge\n__gfx__\n--[[\n11\n]]\n22 -- a\n--b\n__sfx__\n00 --[[c\n01\n",
             compare::withConflictMarkers(cart, cart + "flag.1 water\n")}};
}

Target compressionTarget() {
    using namespace std::string_literals;
    const std::string code = "=function _draw() cls() cls() cls() print('hello hello hello') end";
    return {readCodeRegion, {code, cart::packCode(code + code), ":c:\0\0\x06\0\0\x0d\x0e\0A\x3c\x13"s}};
}

Target importsTarget() {
    audio::Bank bank;
    bank.setRecord(0, audio::rollStarter(audio::Starter::Win, 1));
    bank.setChannel(0, 0, 0);
    const std::string midi = audio::writeMidi(audio::songAsMidi(bank, 0, 1));
    std::string size(4, '\0');
    qToLittleEndian<uint32_t>(midi.size(), size.data());

    return {readImport,
            {cart::toGfxText({3, 2, 7}), audio::clipText(audio::copySfx(bank, 0)),
             audio::clipText(audio::copyPatterns(bank, 0, 1)), midi, "RIFF....RMIDdata" + size + midi}};
}

Target formatsTarget() {
    const std::string input =
        "iversion 2\norder 5\nmax-cpu 100\nhang 60\n8 pictures 77\n"
        "seed 3\nticks 9\n0 16\n1 player 3 2\n2 mouse 1 2 1\n2 key 4 1\n3 motion 1 1 0\n4 typed x61\n"
        "5 pasted x62\n6 file x63\n7 image 1 1 255\n8 answer 0 x646174612061 x31\n";
    return {readOwnFormat,
            {'w' + unpackedWorkFile(), 'b' + bundle::pack({"hop", {}, {{"a.p8", {}, "x=1"}}}), "n8;1;1;0102;walk",
             "nterrain;2;1;0102;grass", "n16:0;16;16;;cave", "iversion 3\nstart x77 x61 8 16\n", input,
             R"(p{"version": 1, "start": "a.p8", "build": "make", "x": [{}]})",
             "m#include a.p8:1\nload'a' cstore(0,0,1,[[a.p8]]) load('abc'..n) x=split'b,a.p8'"}};
}

} // namespace fuzz
