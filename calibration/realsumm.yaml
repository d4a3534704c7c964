name: realsumm
description: Short news summaries by 25 systems, each checked against a list of facts by three or four people.
publisher: https://github.com/neulab/REALSumm
licence: CC BY 4.0
credit: REALSumm, by its authors at NeuLab. Labelled by crowd workers.
format: realsumm
download_from: https://raw.githubusercontent.com/neulab/REALSumm/b3bfb0be67270ed5687188a3ca3e4450a7d6b068
files:
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/banditsumm_out.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/bart_out_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/bottom_up_out_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/fast_abs_rl_out_rerank_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/neusumm_out_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/presumm_out_abs_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/presumm_out_ext_abs_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/presumm_out_trans_abs_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/ptr_generator_out_pointer_gen_cov_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/semsim_out_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/t5_out_11B_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/t5_out_base_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/t5_out_large_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/two_stage_rl_out_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/unilm_out_v1_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_abs_systems/unilm_out_v2_Batch_crowd_3.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/bart_out.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/heter_graph_out.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/matchsumm_out.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/pnbert_out_bert_lstm_pn.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/pnbert_out_bert_lstm_pn_rl.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/pnbert_out_bert_tf_pn.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/pnbert_out_bert_tf_sl.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/pnbert_out_lstm_pn_rl.csv
  - human_annotations/SCUs_and_annotations/SCU_rating_results_ext_systems/refresh_out.csv
most_megabytes: 5
plain_file: checklist-labels/realsumm.jsonl
# Present, and not present.
labels: {p: true, n: false}
offline_caveat: >-
  The `offline` and `nli` coverage screens were developed on rows of this set, so their figures here are optimistic.
  docs/offline-judge.md has cross-validated ones.
