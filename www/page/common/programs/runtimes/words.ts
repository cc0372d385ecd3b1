import type { Translated } from "../../../../locales";
import type { DownloadTrouble } from "./download";
import { CDN_HOST, type RuntimeName } from "./pinned";

const en = {
  names: { python: "Python", clang: "the C and C++ compiler" } satisfies Record<RuntimeName, string>,
  needs: (name: string): string => `To run your program, this page needs **${name}**.`,
  offer: (what: string, megabytes: number): string =>
    `That is ${what}, about **${megabytes} MB** from ${CDN_HOST}. It is kept in this browser for next time. Your program is sent nowhere.`,
  download: "Download…",
  fetching: "Downloading",
  cancel: "Cancel",
  troubles: {
    unreachable: `${CDN_HOST} cannot be reached. Are you offline? Your program is still here.`,
    "cut-off": "The download was cut off. Your program is still here, so try again.",
    "wrong-hash": "A downloaded file is not the one that this page expects, so it was not used. Try another network.",
    insecure: "A page on http:// cannot check what it downloads. Open it from https://, or save it as a file.",
  } satisfies Record<DownloadTrouble, string>,
  notKept: "This browser would not store the download, so the next visit will ask again.",
  broken: (name: string): string => `This browser cannot start ${name}.`,
};

const ko: typeof en = {
  names: { python: "파이썬", clang: "C·C++ 컴파일러" },
  needs: (name) => `프로그램을 실행하려면 **${name}** 파일이 필요합니다.`,
  offer: (what, megabytes) =>
    `${CDN_HOST}에서 ${what} 파일(약 **${megabytes} MB**)을 받습니다. 다음에도 쓰도록 이 브라우저에 보관합니다. 프로그램은 어디에도 보내지 않습니다.`,
  download: "내려받기…",
  fetching: "내려받는 중",
  cancel: "취소",
  troubles: {
    unreachable: `${CDN_HOST}에 연결할 수 없습니다. 오프라인인가요? 프로그램은 그대로 있습니다.`,
    "cut-off": "내려받기가 중간에 끊겼습니다. 프로그램은 그대로 있으니 다시 해 보세요.",
    "wrong-hash": "받은 파일이 이 페이지가 기대한 파일과 달라서 쓰지 않았습니다. 다른 네트워크에서 해 보세요.",
    insecure: "http:// 페이지는 받은 파일을 확인할 수 없습니다. https:// 주소로 열거나 파일로 저장해서 여세요.",
  },
  notKept: "이 브라우저에 보관하지 못해서 다음에 다시 내려받아야 합니다.",
  broken: (name) => `이 브라우저에서는 ${name} 실행을 시작할 수 없습니다.`,
};

export const RUNTIME_WORDS: Translated<typeof en> = { en, ko };
