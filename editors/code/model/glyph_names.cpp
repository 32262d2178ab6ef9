#include "code/model/glyph_names.h"

#include <QCoreApplication>

namespace code {
namespace {

constexpr int firstKana = 154, kanaCount = 50;

struct GlyphNames {
    Q_DECLARE_TR_FUNCTIONS(code::GlyphNames)
};

} // namespace

QString glyphName(int code) {
    if (code >= firstKana && code < firstKana + 2 * kanaCount) {
        const QString sound = QStringLiteral("a,i,u,e,o,ka,ki,ku,ke,ko,sa,shi,su,se,so,ta,chi,tsu,te,to,na,ni,nu,ne,no,"
                                             "ha,hi,fu,he,ho,ma,mi,mu,me,mo,ya,yu,yo,ra,ri,ru,re,ro,wa,wo,n,small tsu,"
                                             "small ya,small yu,small yo")
                                  .section(',', (code - firstKana) % kanaCount, (code - firstKana) % kanaCount);
        return (code < firstKana + kanaCount ? GlyphNames::tr("hiragana %1") : GlyphNames::tr("katakana %1"))
            .arg(sound);
    }
    const auto among = [code](int first, const QString& names) { return names.split(',').value(code - first); };
    if (code >= 254)
        return among(254, GlyphNames::tr("left arc,right arc"));
    //: Names of glyphs, in order and parted by commas.
    if (code >= 127)
        return among(127,
                     GlyphNames::tr("hollow circle,block,checkerboard,cat,down,dots,shuriken,ball,heart,eye,person,"
                                    "house,left,face,note,o button,diamond,ellipsis,right,star,hourglass,up,birds,"
                                    "zigzag,x button,horizontal lines,vertical lines"));
    if (code >= 16)
        return among(16, GlyphNames::tr("bar,filled square,hollow square,five dots,four dots,pause,back,forward,"
                                        "open quote,close quote,yen,interpunct,japanese comma,japanese stop,dakuten,"
                                        "handakuten"));
    return among(0, GlyphNames::tr(",control repeat,control background,control shift x,control shift y,control shift,"
                                   "control command,control audio,control backspace,,,control decorate,control colour,,"
                                   "control custom font,control default font"));
}

QList<int> namedGlyphs() {
    QList<int> codes;
    for (const auto& [first, last] : {std::pair(128, 255), std::pair(16, 31), std::pair(127, 127), std::pair(1, 15)}) {
        for (int code = first; code <= last; ++code) {
            if (code != '\t' && code != '\n' && code != '\r')
                codes << code;
        }
    }
    return codes;
}

} // namespace code
