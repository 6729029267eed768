#include "core/avatar/read/project/shaders.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire::project {
namespace {

using Blend = Material::Blend;

constexpr std::size_t kMostProperties = 20'000;

// In the order of Unity's numbers.
enum Factor { Zero, One, DstColor, SrcColor, OneMinusDstColor, SrcAlpha, OneMinusSrcColor };
constexpr std::array<std::string_view, 11> kFactorNames{"zero",
                                                        "one",
                                                        "dstcolor",
                                                        "srccolor",
                                                        "oneminusdstcolor",
                                                        "srcalpha",
                                                        "oneminussrccolor",
                                                        "dstalpha",
                                                        "oneminusdstalpha",
                                                        "srcalphasaturate",
                                                        "oneminussrcalpha"};

constexpr std::string_view kUnitysOwn = "0000000000000000f000000000000000";

struct KnownShaders {
    // GUIDs, or the ids of Unity's own. Like the properties, they have spaces between them.
    std::string_view ids;
    std::string_view properties;  // Those that a picture needs.
    float queue = kSolidQueue;
    Blend blend = Blend::Hide;
    bool showsBack = false;
    bool takesPointColours = false;
};

constexpr std::string_view kOfLilToon =
    "_MainTex _Color _Cutoff _Cull _AlphaMask _AlphaMaskMode _AlphaMaskScale _AlphaMaskValue "
    "_UseEmission _EmissionMap _EmissionColor _EmissionBlendMask";

constexpr std::array<KnownShaders, 16> kKnownShaders{{
    // Standard, in its three forms.
    {"45 46 47",
     "_MainTex _Color _Mode _Cutoff _SrcBlend _DstBlend _GlossMapScale _EmissionMap "
     "_EmissionColor"},
    // Unlit: Texture, Color, Transparent and Transparent Cutout.
    {"10752", "_MainTex"},
    {"10755", "_Color"},
    {"10750", "_MainTex", kTransparentQueue, Blend::Mix},
    {"10751", "_MainTex _Cutoff", kCutOutQueue},
    // Legacy Diffuse.
    {"7", "_MainTex _Color"},
    // VRChat's Toon Lit, MatCap Lit, Diffuse, Bumped Diffuse and Bumped Mapped Specular.
    {"affc81f3d164d734d8f13053effb1c5c 3ad043b7f9839cb48a75a9238d433dec "
     "2dcd9e0568e0a6f45b92c60ba2eb16a0 f8c1f8ac363df824899534a0b30eef00 "
     "528d55c4e8adab14b974ca665ed1b996 584dc70fbb9834e48beb29e3206e3ca0",
     "_MainTex", kSolidQueue, Blend::Hide, false, true},
    // Its Standard Lite.
    {"0b7113dea2069fc4e8943843eff19f70",
     "_MainTex _Color _EnableEmission _EmissionMap _EmissionColor", kSolidQueue, Blend::Hide, false,
     true},
    // Its Toon Standard, without and with an outline.
    {"e765db0afa7ecfc44ade2e4e2491f65a 051a0ed2f2aedd741aa8186ae92f97e0",
     "_MainTex _Color _Culling _VertexColor _EmissionMap _EmissionColor _EmissionStrength"},
    // Its Particles: Additive, Multiply and Alpha Blended. The first is also Unity's.
    {"9200bec112b65ec4fbbbd33fa89c20f4 200", "_MainTex", kTransparentQueue, Blend::Add, true, true},
    {"d5b89f0c74ccf5049ba803c14a090378", "_MainTex", kTransparentQueue, Blend::Multiply, true,
     true},
    {"8b39b95ac85682040beff730e0cfc77a", "_MainTex", kTransparentQueue, Blend::Mix, true, true},
    // lilToon, without and with an outline: opaque, cut out, and transparent in three ways.
    {"df12117ecd77c31469c224178886498e efa77a80ca0344749b4f19fdd5891cbe", kOfLilToon},
    {"85d6126cae43b6847aff4b13f4adb8ec 3b4aa19949601f046a20ca8bdaee929f", kOfLilToon, kCutOutQueue},
    {"165365ab7100a044ca85fc8c33548a62 3c79b10c7e0b2784aaa4c2f8dd17d55e "
     "b269573b9937b8340b3e9e191a3ba5a8 7171688840c632447b22ec14e2bdef7e "
     "6a77405f7dfdc1447af58854c7f43f39 9cf054060007d784394b8b0bb703e441",
     kOfLilToon, kCutOutQueue + 10, Blend::Mix},
    // Its Fake Shadow is a copy of the hair that only a stencil keeps on the skin. With no
    // properties it multiplies by white, which leaves it out.
    {"00795bf598b44dc4e9bd363348e77085", "", kTransparentQueue, Blend::Multiply},
}};

std::set<std::string, std::less<>> wordsIn(std::string_view list) {
    std::set<std::string, std::less<>> words;
    while (!list.empty()) {
        words.emplace(takeUntil(list, ' '));
    }
    return words;
}

// ShaderLab's words, texts with their opening quotation mark, and single signs.
class ShaderTokens {
public:
    explicit ShaderTokens(std::string_view text) : rest_(text) {}

    // Empty at the end.
    std::string_view next() {
        skipSpaceAndComments();
        if (rest_.starts_with('"')) {
            const std::string_view text = take(rest_.find_first_of("\"\n", 1));
            take(1);
            return text;
        }
        const auto word = std::ranges::find_if_not(rest_, isOfWord) - rest_.begin();
        return take(std::max<std::size_t>(1, word));
    }

    void skipPast(std::string_view mark) {
        take(rest_.find(mark));
        take(mark.size());
    }

private:
    static bool isOfWord(char c) {
        return c == '_' || (c >= '0' && c <= '9') || (lowerAscii(c) >= 'a' && lowerAscii(c) <= 'z');
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skipSpaceAndComments() {
        take(rest_.find_first_not_of(" \t\r\n"));
        while (rest_.starts_with("//") || rest_.starts_with("/*")) {
            skipPast(take(2) == "//" ? "\n" : "*/");
            take(rest_.find_first_not_of(" \t\r\n"));
        }
    }

    std::string_view rest_;
};

// Such as "AlphaTest+10".
float queueNamed(std::string_view text) {
    const std::size_t sign = std::min(text.find_first_of("+-"), text.size());
    const std::string name = lowerCase(trimmed(text.substr(0, sign)));
    const float start = name == "alphatest"                          ? kCutOutQueue
                        : name == "transparent" || name == "overlay" ? kTransparentQueue
                                                                     : kSolidQueue;
    if (sign == text.size()) {
        return start;
    }
    const auto offset = static_cast<float>(
        std::clamp(parseNumber(trimmed(text.substr(sign + 1))).value_or(0), 0., 5000.));
    return text[sign] == '+' ? start + offset : start - offset;
}

// Each is declared as: _Name ("Label", Type). False if no SubShader follows them.
bool scanProperties(ShaderTokens& tokens, ShaderFacts& facts) {
    std::string_view name;
    std::string_view bracket;
    for (std::string_view token = tokens.next(); !token.empty(); token = tokens.next()) {
        if (equalsIgnoringCase(token, "SubShader")) {
            return true;
        }
        if (token.starts_with('"') && bracket == "(" && facts.properties.size() < kMostProperties) {
            facts.properties.emplace(name);
        }
        name = bracket;
        bracket = token;
    }
    return false;
}

Blend scanBlend(ShaderTokens& tokens) {
    const auto factor = [&] {
        return static_cast<int>(std::ranges::find(kFactorNames, lowerCase(tokens.next())) -
                                kFactorNames.begin());
    };
    const int source = factor();
    return source < std::ssize(kFactorNames) ? blendOfFactors(source, factor()) : Blend::Hide;
}

// The passes for further lights and for shadows come after the one that gives the colour.
void scanFirstPasses(ShaderTokens& tokens, ShaderFacts& facts) {
    const auto valueOfTag = [&] {
        tokens.next();
        const std::string_view value = tokens.next();
        return value.starts_with('"') ? value.substr(1) : value;
    };
    for (std::string_view token = tokens.next(); !token.empty(); token = tokens.next()) {
        const std::string word = lowerCase(token);
        if (word == "\"forwardadd" || word == "\"shadowcaster" || word == "subshader") {
            return;
        }
        if (word == "cgprogram" || word == "cginclude") {
            tokens.skipPast("ENDCG");
        } else if (word == "hlslprogram" || word == "hlslinclude") {
            tokens.skipPast("ENDHLSL");
        } else if (word == "\"queue") {
            facts.queue = queueNamed(valueOfTag());
        } else if (word == "\"rendertype") {
            facts.renderType = valueOfTag();
        } else if (word == "blend" && facts.blend == Blend::Hide) {
            facts.blend = scanBlend(tokens);
        } else if (word == "cull" && equalsIgnoringCase(tokens.next(), "Off")) {
            facts.showsBack = true;
        }
    }
}

}  // namespace

std::optional<ShaderFacts> wellKnownShader(const Reference& shader) {
    const std::string id = shader.guid == kUnitysOwn ? std::to_string(shader.id) : shader.guid;
    for (const KnownShaders& known : kKnownShaders) {
        if (wordsIn(known.ids).contains(id)) {
            return ShaderFacts{.properties = wordsIn(known.properties),
                               .queue = known.queue,
                               .blend = known.blend,
                               .showsBack = known.showsBack,
                               .takesPointColours = known.takesPointColours};
        }
    }
    return std::nullopt;
}

std::optional<ShaderFacts> scanShader(std::string_view text) {
    ShaderTokens tokens(text);
    ShaderFacts facts;
    if (!scanProperties(tokens, facts)) {
        return std::nullopt;
    }
    scanFirstPasses(tokens, facts);
    // Among the solid ones, only an outline's pass blends.
    if (facts.queue < kCutOutQueue) {
        facts.blend = Blend::Hide;
    }
    return facts;
}

Material::Blend blendOfFactors(int source, int destination) {
    if (source == DstColor || destination == SrcColor) {
        return Blend::Multiply;
    }
    if (destination == One || destination == OneMinusSrcColor) {
        return Blend::Add;
    }
    return destination == Zero ? Blend::Hide : Blend::Mix;
}

}  // namespace facewire::project
