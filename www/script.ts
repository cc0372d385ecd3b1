// The one classic script for other people's pages: it defines <bfs-board>, and the plugin for reveal.js.
import "./element";
import "./reveal";
