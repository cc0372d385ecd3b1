// The parts that a .pptx file needs besides its slides (ECMA-376, part 1): one master, one layout, one theme.
import { range } from "../../../engine/squares";
import type { Box } from "../../../scene/shapes";
import { escapeMarkup } from "../../../scene/svg";
import { SLIDE } from "./arrange";

const EMU_PER_POINT = 12_700;
const FORMATS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${FORMATS}/officeDocument/2006/relationships`;
const NAMESPACES = `xmlns:a="${FORMATS}/drawingml/2006/main" xmlns:p="${FORMATS}/presentationml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
const PRESENTATION = "application/vnd.openxmlformats-officedocument.presentationml";
export const PPTX_TYPE = `${PRESENTATION}.presentation`;

const emu = (points: number): number => Math.max(0, Math.round(points * EMU_PER_POINT));

function xml(body: string): string {
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${body}`;
}

/** They get the ids rId1, rId2 and so on. */
function relationships(...links: [type: string, target: string][]): string {
  const items = links.map(
    ([type, target], nth) => `<Relationship Id="rId${nth + 1}" Type="${type}" Target="${target}"/>`,
  );
  return xml(`<Relationships xmlns="${FORMATS}/package/2006/relationships">${items.join("")}</Relationships>`);
}

const link = (type: string, target: string): [string, string] => [`${RELATIONSHIPS}/${type}`, target];

/** The place and the outline of a shape. */
export function rectangle({ x, y, width, height }: Box): string {
  const place = `<a:off x="${emu(x)}" y="${emu(y)}"/><a:ext cx="${emu(width)}" cy="${emu(height)}"/>`;
  return `<a:xfrm>${place}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`;
}

export function solidFill(hex: string): string {
  return `<a:solidFill><a:srgbClr val="${hex.slice(1).toUpperCase()}"/></a:solidFill>`;
}

export interface TextShape {
  id: number;
  name: string;
  box: Box;
  paragraphs?: string;
  fill?: string;
  /** A title shows in the outline, and names the slide to a screen reader. */
  isTitle?: boolean;
}

export function textShape({ id, name, box, paragraphs = "<a:p/>", fill = "<a:noFill/>", isTitle }: TextShape): string {
  const role = isTitle ? '<p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr>' : '<p:cNvSpPr txBox="1"/><p:nvPr/>';
  const frame = '<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"/>';
  return `<p:sp><p:nvSpPr><p:cNvPr id="${id}" name="${name}"/>${role}</p:nvSpPr><p:spPr>${rectangle(box)}${fill}</p:spPr><p:txBody>${frame}<a:lstStyle/>${paragraphs}</p:txBody></p:sp>`;
}

function content(shapes: string, background = ""): string {
  const group = '<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>';
  return `<p:cSld>${background}<p:spTree>${group}${shapes}</p:spTree></p:cSld>`;
}

/** The id by which a slide names its picture. */
export const PICTURE_LINK = "rId2";

/** A slide and its links, by their paths. Without a background of its own, it takes that of the deck it is pasted into. */
export function slideParts(number: number, shapes: string, isWhite: boolean): Record<string, string> {
  const background = isWhite ? `<p:bg><p:bgPr>${solidFill("#ffffff")}<a:effectLst/></p:bgPr></p:bg>` : "";
  return {
    [`ppt/slides/slide${number}.xml`]: xml(`<p:sld ${NAMESPACES}>${content(shapes, background)}</p:sld>`),
    [`ppt/slides/_rels/slide${number}.xml.rels`]: relationships(
      link("slideLayout", "../slideLayouts/slideLayout1.xml"),
      link("image", `../media/image${number}.png`),
    ),
  };
}

const THEME_COLOURS = {
  dk1: "1C2330",
  lt1: "FFFFFF",
  dk2: "5B6472",
  lt2: "FAF9F6",
  accent1: "FFB224",
  accent2: "D6336C",
  accent3: "C3E4DC",
  accent4: "A9D3E4",
  accent5: "A8AEE6",
  accent6: "BFA6DF",
  hlink: "1D5FBF",
  folHlink: "7048A8",
};

function theme(): string {
  const colours = Object.entries(THEME_COLOURS).map(
    ([name, hex]) => `<a:${name}><a:srgbClr val="${hex}"/></a:${name}>`,
  );
  const fonts = '<a:latin typeface="Arial"/><a:ea typeface="Malgun Gothic"/><a:cs typeface=""/>';
  const fill = '<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>';
  // The format asks for a subtle, a moderate and an intense style of each kind.
  const styles = (list: string, style: string): string => `<a:${list}>${style.repeat(3)}</a:${list}>`;
  const formats = [
    styles("fillStyleLst", fill),
    styles("lnStyleLst", `<a:ln w="${emu(1)}">${fill}</a:ln>`),
    styles("effectStyleLst", "<a:effectStyle><a:effectLst/></a:effectStyle>"),
    styles("bgFillStyleLst", fill),
  ];
  return xml(`<a:theme ${NAMESPACES} name="BFS Board"><a:themeElements>
    <a:clrScheme name="BFS Board">${colours.join("")}</a:clrScheme>
    <a:fontScheme name="BFS Board"><a:majorFont>${fonts}</a:majorFont><a:minorFont>${fonts}</a:minorFont></a:fontScheme>
    <a:fmtScheme name="BFS Board">${formats.join("")}</a:fmtScheme>
  </a:themeElements></a:theme>`);
}

function master(title: string): string {
  const sameNames = Object.keys(THEME_COLOURS).slice(4);
  const colourMap = `bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" ${sameNames.map((name) => `${name}="${name}"`).join(" ")}`;
  const background = '<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>';
  return xml(`<p:sldMaster ${NAMESPACES}>${content(title, background)}<p:clrMap ${colourMap}/>
    <p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>
    <p:txStyles><p:titleStyle><a:lvl1pPr><a:defRPr sz="2600" b="1"/></a:lvl1pPr></p:titleStyle><p:bodyStyle/><p:otherStyle/></p:txStyles>
  </p:sldMaster>`);
}

function contentTypes(numbers: number[]): string {
  const types = [
    ["docProps/core", "application/vnd.openxmlformats-package.core-properties"],
    ["ppt/presentation", `${PPTX_TYPE}.main`],
    ["ppt/presProps", `${PRESENTATION}.presProps`],
    ["ppt/viewProps", `${PRESENTATION}.viewProps`],
    ["ppt/tableStyles", `${PRESENTATION}.tableStyles`],
    ["ppt/theme/theme1", "application/vnd.openxmlformats-officedocument.theme"],
    ["ppt/slideMasters/slideMaster1", `${PRESENTATION}.slideMaster`],
    ["ppt/slideLayouts/slideLayout1", `${PRESENTATION}.slideLayout`],
    ...numbers.map((number) => [`ppt/slides/slide${number}`, `${PRESENTATION}.slide`]),
  ];
  return xml(`<Types xmlns="${FORMATS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>
    ${types.map(([part, type]) => `<Override PartName="/${part}.xml" ContentType="${type}+xml"/>`).join("")}
  </Types>`);
}

/** All that holds `count` slides together, by path. */
export function deckParts(name: string, count: number, titleBox: Box): Record<string, string> {
  const numbers = range(count, 1);
  const title = textShape({ id: 2, name: "Title", box: titleBox, isTitle: true });
  // The format starts the ids of slides at 256, and those of masters at 2^31.
  const slideIds = numbers.map((number) => `<p:sldId id="${255 + number}" r:id="rId${1 + number}"/>`);
  return {
    "[Content_Types].xml": contentTypes(numbers),
    "_rels/.rels": relationships(link("officeDocument", "ppt/presentation.xml"), [
      `${FORMATS}/package/2006/relationships/metadata/core-properties`,
      "docProps/core.xml",
    ]),
    "docProps/core.xml": xml(`<cp:coreProperties xmlns:cp="${FORMATS}/package/2006/metadata/core-properties"
      xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>${escapeMarkup(name)}</dc:title></cp:coreProperties>`),
    "ppt/presentation.xml": xml(`<p:presentation ${NAMESPACES}>
      <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst><p:sldIdLst>${slideIds.join("")}</p:sldIdLst>
      <p:sldSz cx="${emu(SLIDE.width)}" cy="${emu(SLIDE.height)}"/><p:notesSz cx="${emu(540)}" cy="${emu(720)}"/>
    </p:presentation>`),
    "ppt/_rels/presentation.xml.rels": relationships(
      link("slideMaster", "slideMasters/slideMaster1.xml"),
      ...numbers.map((number) => link("slide", `slides/slide${number}.xml`)),
      link("presProps", "presProps.xml"),
      link("viewProps", "viewProps.xml"),
      link("tableStyles", "tableStyles.xml"),
      link("theme", "theme/theme1.xml"),
    ),
    "ppt/presProps.xml": xml(`<p:presentationPr ${NAMESPACES}/>`),
    // The format does not need these two, but PowerPoint is reported to ask for repair without them.
    "ppt/viewProps.xml": xml(`<p:viewPr ${NAMESPACES}/>`),
    "ppt/tableStyles.xml": xml(`<a:tblStyleLst ${NAMESPACES} def="{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"/>`),
    "ppt/theme/theme1.xml": theme(),
    "ppt/slideMasters/slideMaster1.xml": master(title),
    "ppt/slideMasters/_rels/slideMaster1.xml.rels": relationships(
      link("slideLayout", "../slideLayouts/slideLayout1.xml"),
      link("theme", "../theme/theme1.xml"),
    ),
    "ppt/slideLayouts/slideLayout1.xml": xml(
      `<p:sldLayout ${NAMESPACES} type="titleOnly">${content(title)}</p:sldLayout>`,
    ),
    "ppt/slideLayouts/_rels/slideLayout1.xml.rels": relationships(
      link("slideMaster", "../slideMasters/slideMaster1.xml"),
    ),
  };
}
